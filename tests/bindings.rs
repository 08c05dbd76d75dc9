//! The JavaScript bindings, in a browser.
#![cfg(all(target_arch = "wasm32", feature = "page-bindings", feature = "solver-bindings"))]

use js_sys::{Array, JSON, Object, Reflect};
use reverse_puzzle::web::page::Session;
use reverse_puzzle::web::solving::{Game, Record, Solver, deal, solve};
use wasm_bindgen::prelude::*;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_browser);

fn field(object: &JsValue, name: &str) -> String {
    JSON::stringify(&Reflect::get(object, &name.into()).unwrap()).unwrap().into()
}

fn wrong_numbers() -> Vec<JsValue> {
    let numbers = [-1.0, 1.5, f64::NAN, f64::INFINITY, 4_294_967_297.0].map(JsValue::from);
    let others = [JsValue::NULL, "1".into(), true.into(), Object::new().into(), 1_u64.into()];
    [numbers, others].concat()
}

fn throws<T>(result: Result<T, JsError>) -> bool {
    result.err().is_some_and(|error| JsValue::from(error).is_instance_of::<js_sys::Error>())
}

#[wasm_bindgen_test]
fn both_puzzles_are_played_and_solved() {
    let mut numbers = Game::new(&"3 1 2 4".into()).unwrap();
    numbers.reverse_center().unwrap();
    numbers.reverse_left().unwrap();
    assert!(numbers.solved() && numbers.undo() && !numbers.solved());

    let mut word = Game::new(&"tenalp:planet".into()).unwrap();
    word.swap(&0.into(), &5.into()).unwrap();
    word.multiple_swap(&4.into(), &1.into()).unwrap();
    assert!(word.solved());
    assert_eq!(word.moves(), ["swap 1 6", "reverse 5 2"]);

    let solution = solve(&"3 1 2 4".into(), JsValue::UNDEFINED).unwrap();
    assert_eq!([field(&solution, "moves"), field(&solution, "optimal")], [r#"["S","A"]"#, "true"]);
}

#[wasm_bindgen_test]
fn a_wrong_number_throws_and_leaves_the_game_usable() {
    let mut game = Game::new(&"tac:cat".into()).unwrap();
    let mut session = Session::new(&"word=tac:cat".into(), &1.into()).unwrap();
    let mut solver = Solver::new(&"tac:cat".into()).unwrap();
    for wrong in wrong_numbers() {
        assert!(throws(game.swap(&wrong, &0.into())) && throws(game.insert(&0.into(), &wrong)));
        assert!(throws(session.word_move(&"swap".into(), &wrong, &0.into())));
        assert!(throws(session.tile_move(&wrong)) && throws(session.go_back_to(&wrong)));
        assert!(throws(solver.step(&wrong)));
        assert!(throws(deal(&"numbers".into(), &wrong, JsValue::UNDEFINED, JsValue::UNDEFINED)));
    }
    assert!(throws(game.swap(&3.into(), &0.into())) && throws(game.reverse_left()));
    assert!(throws(session.go_back_to(&1.into())));
    game.swap(&0.into(), &2.into()).unwrap();
    assert!(game.solved() && game.moves().len() == 1);
    assert_eq!(field(&session.snapshot(), "helped"), "false");
}

#[wasm_bindgen_test]
fn wrong_text_throws_and_plays_no_part_of_it() {
    let mut game = Game::new(&"3 1 2 4".into()).unwrap();
    let huge = js_sys::JsString::from("A").repeat(11 << 20).into();
    for wrong in [JsValue::UNDEFINED, 7.into(), Array::new().into(), "ASX".into(), huge] {
        assert!(throws(game.play(&wrong)) && throws(Game::new(&wrong)));
        assert!(
            throws(Session::new(&wrong, &1.into()))
                && throws(Session::resume(&wrong, &JsValue::UNDEFINED))
        );
        assert!(throws(Record::new().import_backup(&wrong)));
    }
    assert_eq!(game.position(), "3 1 2 4");
}

#[wasm_bindgen_test]
fn a_session_keeps_its_help_through_a_save() {
    let mut session = Session::new(&"#numbers=3,1,2,4".into(), &1.into()).unwrap();
    assert_eq!(session.save(&5.into()).unwrap(), None);
    session.follow(&"SA".into(), &2.into()).unwrap();
    assert_eq!(field(&session.hint().unwrap(), "toGo"), "2");
    assert_eq!(field(&session.play(&"s".into()).unwrap(), "sources"), "[0,2,1,3]");
    session.restart();

    let save = session.save(&6.into()).unwrap().unwrap();
    let mut resumed = Session::resume(&save.into(), &JsValue::UNDEFINED).unwrap();
    resumed.undo().unwrap();
    let snapshot = resumed.snapshot();
    assert_eq!([field(&snapshot, "position"), field(&snapshot, "helped")], ["\"3 2 1 4\"", "true"]);
}
