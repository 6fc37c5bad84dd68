//! Finds files that import each other, directly or by way of others.

use std::collections::{BTreeSet, VecDeque};

use super::imports::{Import, read_sample};

/// The imports that make up a shortest circle, if there is one.
pub fn shortest(imports: &BTreeSet<Import>) -> Option<Vec<&Import>> {
    // A file that only passes a name on does not depend on it, and nobody depends on that file.
    let links: Vec<&Import> = imports
        .iter()
        .filter(|import| import.to.is_some() && !import.is_export)
        .collect();
    let files: BTreeSet<&str> = links.iter().map(|link| link.from.as_str()).collect();
    files
        .into_iter()
        .filter_map(|file| shortest_through(file, &links))
        .min_by_key(Vec::len)
}

/// Searches breadth first. `links` are sorted by the file that they are from.
fn shortest_through<'a>(start: &'a str, links: &[&'a Import]) -> Option<Vec<&'a Import>> {
    let mut reached = BTreeSet::new();
    let mut routes = VecDeque::from([(start, Vec::new())]);
    while let Some((file, route)) = routes.pop_front() {
        let first = links.partition_point(|link| link.from.as_str() < file);
        for link in links[first..].iter().take_while(|link| link.from == file) {
            let next = link.to.as_deref()?;
            if !reached.insert(next) {
                continue;
            }
            let longer = [&route[..], &[*link]].concat();
            if next == start {
                return Some(longer);
            }
            routes.push_back((next, longer));
        }
    }
    None
}

#[test]
fn the_shortest_circle_is_found_even_behind_a_re_export() {
    let imports = read_sample(&[
        ("lib.rs", "mod a; mod b; mod c; pub use b::B;"),
        ("a.rs", "pub struct A(crate::B);"),
        ("b.rs", "pub struct B(crate::c::C);"),
        ("c.rs", "pub struct C(crate::a::A, crate::B);"),
    ]);
    let files_of = |circle: Option<Vec<&Import>>| -> Vec<String> {
        let links = circle.unwrap().into_iter();
        links.map(|link| link.from.clone()).collect()
    };
    assert_eq!(files_of(shortest(&imports)), ["b.rs", "c.rs"]);
}

#[test]
fn a_folder_may_export_a_file_that_uses_it_but_may_not_use_that_file() {
    let child = ("a.rs", "pub struct A(super::Shared);");
    let exporting = "mod a; pub use a::A; pub struct Shared;";
    assert!(shortest(&read_sample(&[("lib.rs", exporting), child])).is_none());
    let using = "mod a; pub use a::A; pub struct Shared(A);";
    assert!(shortest(&read_sample(&[("lib.rs", using), child])).is_some());
}
