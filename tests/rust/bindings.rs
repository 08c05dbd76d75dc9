//! The solver module's bindings, in a browser, under the one feature that it ships with.

use crate::wasm::package::deal::deal;
use crate::wasm::package::game::Game;
use crate::wasm::package::solver::{Solver, solve};
use js_sys::{Array, JSON, Object, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_test::wasm_bindgen_test;

fn field(object: &JsValue, name: &str) -> String {
    JSON::stringify(&Reflect::get(object, &name.into()).unwrap()).unwrap().into()
}

fn wrong_numbers() -> Vec<JsValue> {
    let numbers = [-1.0, 1.5, f64::NAN, f64::INFINITY, 4_294_967_297.0].map(JsValue::from);
    let others = [JsValue::NULL, "1".into(), true.into(), Object::new().into(), 1_u64.into()];
    [numbers, others].concat()
}

#[track_caller]
fn assert_throws<T>(result: Result<T, JsError>, cause: &str) {
    let error: js_sys::Error = JsValue::from(result.err().expect(cause)).dyn_into().unwrap();
    let message = String::from(error.message());
    assert!(message.contains(cause), "{cause}: {message}");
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

    let solution = JsValue::from(solve(&"3 1 2 4".into(), JsValue::UNDEFINED).unwrap());
    assert_eq!([field(&solution, "moves"), field(&solution, "optimal")], [r#"["S","A"]"#, "true"]);
}

#[wasm_bindgen_test]
fn a_wrong_number_throws_and_leaves_the_game_usable() {
    let mut game = Game::new(&"tac:cat".into()).unwrap();
    let mut solver = Solver::new(&"tac:cat".into()).unwrap();
    for wrong in wrong_numbers() {
        let index = "The index must be a whole number from 0 to 2.";
        assert_throws(game.swap(&wrong, &0.into()), index);
        assert_throws(game.insert(&0.into(), &wrong), index);
        assert_throws(solver.step(&wrong), "The time in milliseconds must be a whole number");
        let dealt = deal(&"numbers".into(), &wrong, JsValue::UNDEFINED, JsValue::UNDEFINED);
        assert_throws(dealt, "The size must be a whole number");
    }
    assert_throws(game.swap(&3.into(), &0.into()), "from 0 to 2");
    assert_throws(game.reverse_left(), "belongs to the other puzzle");
    game.swap(&0.into(), &2.into()).unwrap();
    assert!(game.solved() && game.moves().len() == 1);
}

#[wasm_bindgen_test]
fn wrong_text_throws_and_plays_no_part_of_it() {
    let mut game = Game::new(&"3 1 2 4".into()).unwrap();
    let huge = js_sys::JsString::from("A").repeat(11 << 20).into();
    let not_text = [JsValue::UNDEFINED, 7.into(), Object::new().into()];
    let wrongs = not_text.map(|wrong| (wrong, "a string"));
    for (wrong, cause) in wrongs.into_iter().chain([(huge, "over the limit")]) {
        assert_throws(game.play(&wrong), cause);
        assert_throws(Game::new(&wrong), cause);
    }
    assert_throws(game.play(&Array::new()), "a string");
    assert_throws(Game::new(&Array::new()), "3 to 1,000");
    let wrong = "ASX".into();
    assert_throws(game.play(&wrong), "is not A, S or D");
    assert_throws(Game::new(&wrong), "A puzzle is a row");
    assert_eq!(game.position(), "3 1 2 4");
}
