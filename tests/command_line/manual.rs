//! Holds the manual to the files beside it.

use std::fs;
use std::path::Path;

#[test]
fn every_link_and_picture_leads_to_a_file() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let files = [root.to_owned(), root.join("docs")]
        .into_iter()
        .flat_map(|folder| fs::read_dir(folder).unwrap());
    let pages = files
        .map(|file| file.unwrap().path())
        .filter(|path| path.extension().is_some_and(|end| end == "md"));
    let mut followed = 0;
    for page in pages {
        let text = fs::read_to_string(&page).unwrap();
        let links = text.split("](").skip(1);
        for target in links.filter_map(|rest| rest.split([')', '#']).next()) {
            if !target.starts_with("https://") && !target.is_empty() {
                assert!(
                    page.with_file_name(target).exists(),
                    "{} links to {target}",
                    page.display()
                );
                followed += 1;
            }
        }
    }
    assert!(followed > 0);
}
