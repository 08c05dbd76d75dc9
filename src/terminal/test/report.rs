//! One program's checks, for a person and for Gradescope.

use crate::class::program::{Check, Comparison, Finding, Status, score};
use crate::message::in_english;
use serde_json::json;

pub fn checklist(checks: &[Check]) -> String {
    let (mut text, mut last_details) = (String::new(), Vec::new());
    for Check { id, title, finding } in checks {
        let status = match finding.status {
            Status::Right => "Right",
            Status::Wrong => "WRONG",
            Status::Untried => "Not tried",
        };
        text += &format!("{status:10}{title} ({id})\n");
        // One fault may prevent many checks, and need not be told for each.
        let details = details(finding);
        if finding.status == Status::Wrong || details != last_details {
            details.iter().for_each(|line| text += &format!("{:12}{line}\n", ""));
        }
        last_details = details;
    }
    format!("{text}\n{} of {} checks are right.", score(checks), checks.len())
}

pub fn gradescope(checks: &[Check]) -> String {
    let test = |check: &Check| {
        let is_right = check.finding.status == Status::Right;
        json!({
            "name": check.title.to_string(),
            "status": if is_right { "passed" } else { "failed" },
            "score": u8::from(is_right),
            "max_score": 1,
            "output": details(&check.finding).join("\n"),
            "tags": [check.id],
        })
    };
    format!(
        "{:#}",
        json!({ "score": score(checks), "tests": Vec::from_iter(checks.iter().map(test)) })
    )
}

fn details(finding: &Finding) -> Vec<String> {
    let mut lines = Vec::new();
    if finding.status == Status::Wrong {
        lines.push(format!("Input:     {}", finding.input.join(", ")));
    }
    if let Some(Comparison { before, expected, actual }) = &finding.comparison {
        let space = if before[0].starts_with(char::is_alphabetic) { "" } else { " " };
        let rows = [("Before:", before), ("Should be:", expected), ("Yours:", actual)];
        lines.extend(rows.map(|(label, row)| format!("{label:11}{}", row.join(space))));
    }
    lines.extend((!finding.notes.is_empty()).then(|| in_english(&finding.notes)));
    lines
}
