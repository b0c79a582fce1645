//! Scripts: one line a span of ticks, such as `30 up+left`. Replays hold the same lines.

mod actions;
#[cfg(test)]
mod tests;

use std::str::FromStr;

use crate::rules::Rules;
use crate::sim::Input;
use actions::quoted;

/// Spans of ticks, each with what is held during it.
#[derive(Debug, Default, PartialEq)]
pub struct Script(Vec<Line>);

#[derive(Debug, PartialEq)]
struct Line {
    number: usize,
    ticks: u64,
    input: Input,
}

/// The first line of a script that could not be read, and how to mend it.
#[derive(Debug, PartialEq, thiserror::Error)]
#[error("line {line}: {reason}")]
pub struct ScriptError {
    line: usize,
    reason: String,
}

impl Script {
    pub fn ticks(&self) -> u64 {
        total_ticks(&self.0)
    }

    /// One input for each tick.
    pub fn inputs(&self) -> impl Iterator<Item = Input> {
        self.0
            .iter()
            .flat_map(|line| (0..line.ticks).map(|_| line.input))
    }

    /// The last tick, from 0, whose input `suits`.
    pub fn last_tick_of(&self, suits: impl Fn(&Input) -> bool) -> Option<u64> {
        let last = self
            .0
            .iter()
            .rposition(|line| line.ticks > 0 && suits(&line.input))?;
        Some(total_ticks(&self.0[..=last]) - 1)
    }

    /// The script with its crops, pieces and charms named as `rules` name them, if they have them all.
    pub fn for_rules(mut self, rules: &Rules) -> Result<Self, ScriptError> {
        for Line { number, input, .. } in &mut self.0 {
            actions::resolve_name(input, rules).map_err(|reason| ScriptError {
                line: *number,
                reason,
            })?;
        }
        Ok(self)
    }
}

impl FromStr for Script {
    type Err = ScriptError;

    fn from_str(text: &str) -> Result<Self, ScriptError> {
        let mut spans = Vec::new();
        let lines = text.lines().flat_map(|line| line.split('\r'));
        for (line, written) in (1..).zip(lines) {
            let uncommented = written.split('#').next().unwrap_or_default().trim();
            if !uncommented.is_empty() {
                let (ticks, input) =
                    span(uncommented).map_err(|reason| ScriptError { line, reason })?;
                spans.push(Line {
                    number: line,
                    ticks,
                    input,
                });
            }
        }
        Ok(Self(spans))
    }
}

fn total_ticks(lines: &[Line]) -> u64 {
    lines
        .iter()
        .fold(0, |total, line| total.saturating_add(line.ticks))
}

fn span(line: &str) -> Result<(u64, Input), String> {
    let (count, actions) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let ticks = count.parse().map_err(|_| {
        let (count, most) = (quoted(count), u64::MAX);
        format!("{count} is not a tick count; start with a whole number from 0 to {most}, as in \"30 up\"")
    })?;
    Ok((ticks, actions.parse()?))
}
