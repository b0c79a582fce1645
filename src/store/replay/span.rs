//! One input held for some ticks, stored as a line of a script: `"30 up+left"`.

use serde::{Deserialize, Serialize};

use crate::sim::Input;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Span {
    pub ticks: u32,
    pub input: Input,
}

pub fn total_ticks(spans: &[Span]) -> u64 {
    spans.iter().map(|span| u64::from(span.ticks)).sum()
}

impl From<Span> for String {
    fn from(span: Span) -> Self {
        format!("{} {}", span.ticks, span.input)
    }
}

impl TryFrom<String> for Span {
    type Error = String;

    fn try_from(line: String) -> Result<Self, String> {
        let malformed = || format!("\"{line}\" is not a tick count and then actions");
        let (ticks, actions) = line.trim().split_once(' ').ok_or_else(malformed)?;
        Ok(Self {
            ticks: ticks.parse().map_err(|_| malformed())?,
            input: actions
                .parse()
                .map_err(|error| format!("in \"{line}\": {error}"))?,
        })
    }
}
