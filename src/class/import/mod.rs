//! The first step of marking: text or a spreadsheet becomes typed submissions.
//!
//! `sheet` finds the table in the text, `layout` finds which column is which, and `submissions`
//! reads each row as a pupil's identity and their answers.

mod answer;
mod cell;
mod chat;
pub mod class_list;
pub mod columns;
mod content;
pub mod files;
mod gradebook_file;
mod hand_ins;
mod identity;
pub mod layout;
mod link_list;
mod reader;
mod rows;
pub mod sheet;
mod submissions;
pub mod table;
mod word_list;
// Its libraries take long to build, so the wasm modules that read no workbook leave them out.
#[cfg(any(feature = "workbook-bindings", not(target_arch = "wasm32")))]
pub mod workbook;

pub use answer::{Answer, Verdict, row_of};
pub use cell::{read_name, read_puzzle};
pub use content::{RUN_HEADING, is_program_output, numbers_in};
pub use gradebook_file::GradebookFile;
pub use hand_ins::find_hand_ins;
pub use identity::Identity;
pub use rows::{PrintedRow, plain_lines, rows_in};
pub use submissions::{Origin, Submission, Submissions};
pub use word_list::read_words;
