//! Parses a crate into its modules: what each defines, imports and mentions. Whatever is under
//! `#[cfg(test)]` is left out.

use std::collections::{BTreeMap, BTreeSet};

use proc_macro2::{TokenStream, TokenTree};
use syn::visit::{self, Visit};
use syn::{Attribute, Item, UseTree, Visibility};

/// A path as it is written, such as `["super", "town", "Town"]`.
pub type Segments = Vec<String>;

#[derive(Default)]
pub struct Module {
    pub file: String,
    /// The names of its own items.
    pub items: BTreeSet<String>,
    /// What its `use` statements bring in, by the name that they give it.
    pub imports: BTreeMap<String, Segments>,
    /// What it imports everything from, with `*`.
    pub globs: Vec<Segments>,
    /// Every path in its code, macro calls and private `use` statements included.
    pub mentions: BTreeSet<Segments>,
    /// What it passes on with `pub use`.
    pub exports: BTreeSet<Segments>,
}

/// The modules that `lib.rs` leads to, by their paths from `crate`.
pub fn parse(sources: &BTreeMap<String, String>) -> BTreeMap<Segments, Module> {
    let mut modules = BTreeMap::new();
    let mut reader = Reader {
        sources,
        modules: &mut modules,
        path: vec!["crate".to_owned()],
    };
    reader.read_file("lib.rs");
    modules
}

struct Reader<'a> {
    sources: &'a BTreeMap<String, String>,
    modules: &'a mut BTreeMap<Segments, Module>,
    /// The module being read.
    path: Segments,
}

impl Reader<'_> {
    fn module(&mut self) -> &mut Module {
        self.modules.entry(self.path.clone()).or_default()
    }

    fn read_file(&mut self, file: &str) {
        self.module().file = file.to_owned();
        self.visit_file(&syn::parse_file(&self.sources[file]).unwrap());
    }

    fn read_use(&mut self, mut path: Segments, tree: &UseTree, is_export: bool) {
        let (name, alias) = match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.read_use(path, &step.tree, is_export);
            }
            UseTree::Group(group) => {
                for tree in &group.items {
                    self.read_use(path.clone(), tree, is_export);
                }
                return;
            }
            UseTree::Glob(_) => {
                self.module().mentions.insert(path.clone());
                return self.module().globs.push(path);
            }
            UseTree::Name(plain) => (&plain.ident, None),
            UseTree::Rename(renamed) => (&renamed.ident, Some(renamed.rename.to_string())),
        };
        if name != "self" {
            path.push(name.to_string());
        }
        let module = self.module();
        let alias = alias.unwrap_or(path[path.len() - 1].clone());
        module.imports.insert(alias, path.clone());
        if is_export {
            module.exports.insert(path);
        } else {
            module.mentions.insert(path);
        }
    }

    /// A macro's arguments have no grammar, so any names joined by `::` count as a path.
    fn read_tokens(&mut self, tokens: TokenStream) {
        let mut paths: Vec<Segments> = Vec::new();
        let mut colons = 0;
        for token in tokens {
            match &token {
                TokenTree::Ident(name) => match paths.last_mut() {
                    Some(path) if colons == 2 => path.push(name.to_string()),
                    _ => paths.push(vec![name.to_string()]),
                },
                TokenTree::Group(group) => self.read_tokens(group.stream()),
                TokenTree::Punct(_) | TokenTree::Literal(_) => {}
            }
            let is_colon = matches!(&token, TokenTree::Punct(mark) if mark.as_char() == ':');
            colons = if is_colon { colons + 1 } else { 0 };
        }
        self.module().mentions.extend(paths);
    }
}

impl Visit<'_> for Reader<'_> {
    fn visit_item(&mut self, item: &Item) {
        let (attributes, name) = match item {
            Item::Const(item) => (&item.attrs, Some(&item.ident)),
            Item::Enum(item) => (&item.attrs, Some(&item.ident)),
            Item::Fn(item) => (&item.attrs, Some(&item.sig.ident)),
            Item::Macro(item) => (&item.attrs, item.ident.as_ref()),
            Item::Static(item) => (&item.attrs, Some(&item.ident)),
            Item::Struct(item) => (&item.attrs, Some(&item.ident)),
            Item::Trait(item) => (&item.attrs, Some(&item.ident)),
            Item::Type(item) => (&item.attrs, Some(&item.ident)),
            Item::Impl(item) => (&item.attrs, None),
            Item::Mod(item) => (&item.attrs, None),
            Item::Use(item) => (&item.attrs, None),
            _ => return visit::visit_item(self, item),
        };
        if !is_for_tests(attributes) {
            self.module().items.extend(name.map(ToString::to_string));
            visit::visit_item(self, item);
        }
    }

    fn visit_impl_item_fn(&mut self, method: &syn::ImplItemFn) {
        if !is_for_tests(&method.attrs) {
            visit::visit_impl_item_fn(self, method);
        }
    }

    fn visit_item_mod(&mut self, item: &syn::ItemMod) {
        let parent_file = self.module().file.clone();
        self.path.push(item.ident.to_string());
        let stem = self.path[1..].join("/");
        if item.content.is_some() {
            self.module().file = parent_file;
            visit::visit_item_mod(self, item);
        } else if self.sources.contains_key(&format!("{stem}.rs")) {
            self.read_file(&format!("{stem}.rs"));
        } else {
            self.read_file(&format!("{stem}/mod.rs"));
        }
        self.path.pop();
    }

    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        let is_export = !matches!(item.vis, Visibility::Inherited);
        self.read_use(Vec::new(), &item.tree, is_export);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        let names = path.segments.iter().map(|step| step.ident.to_string());
        self.module().mentions.insert(names.collect());
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.visit_path(&call.path);
        self.read_tokens(call.tokens.clone());
    }
}

/// Whether there is a `#[cfg(test)]` or a `#[cfg(all(test, ...))]`.
fn is_for_tests(attributes: &[Attribute]) -> bool {
    attributes.iter().any(|attribute| {
        let Ok(list) = attribute.meta.require_list() else {
            return false;
        };
        let condition = list.tokens.to_string().replace(' ', "");
        list.path.is_ident("cfg") && (condition == "test" || condition.starts_with("all(test,"))
    })
}
