use std::fs;

#[test]
fn every_box_of_the_design_names_a_real_function() {
    let boxes = include_str!("../../../docs/design/console.dot").split("\\n");
    let functions: Vec<_> =
        boxes.filter_map(|label| label.split_once("()\"")?.0.split_once("::")).collect();
    assert!(functions.len() >= 15);
    for (module, name) in functions {
        let paths = ["src", "src/play", "src/numbers", "src/terminal"]
            .map(|folder| format!("{folder}/{module}.rs"));
        let source: String = paths.iter().flat_map(fs::read_to_string).collect();
        assert!(
            ["(", "<"].iter().any(|next| source.contains(&format!("fn {name}{next}"))),
            "{module}::{name}"
        );
    }
}
