//! [`Input`] as words, and scripts: one line a span, such as `30 up+left`.

use std::fmt;
use std::str::FromStr;

use super::{Aim, Command, Crop, Deal, Input, Item};

type Flag = fn(&mut Input) -> &mut bool;

const HELD: [(&str, Flag); 8] = [
    ("up", |input| &mut input.up),
    ("down", |input| &mut input.down),
    ("left", |input| &mut input.left),
    ("right", |input| &mut input.right),
    ("use", |input| &mut input.work),
    ("dash", |input| &mut input.dash),
    ("shield", |input| &mut input.shield),
    ("sling", |input| &mut input.sling),
];

const COMMANDS: [(&str, Command); 18] = [
    ("select:turnip", Command::Select(Item::Seeds(Crop::Turnip))),
    ("select:tomato", Command::Select(Item::Seeds(Crop::Tomato))),
    (
        "select:pumpkin",
        Command::Select(Item::Seeds(Crop::Pumpkin)),
    ),
    ("select:fence", Command::Select(Item::Fence)),
    ("select:stardust", Command::Select(Item::Stardust)),
    ("sell:harvest", Command::Trade(Deal::SellHarvest)),
    ("sell:stardust", Command::Trade(Deal::SellStardust)),
    ("buy:turnip", Command::Trade(Deal::Seeds(Crop::Turnip))),
    ("buy:tomato", Command::Trade(Deal::Seeds(Crop::Tomato))),
    ("buy:pumpkin", Command::Trade(Deal::Seeds(Crop::Pumpkin))),
    ("buy:wood", Command::Trade(Deal::Wood)),
    ("buy:heart", Command::Trade(Deal::Heart)),
    ("buy:shield", Command::Trade(Deal::WideShield)),
    ("buy:sling", Command::Trade(Deal::QuickSling)),
    ("close", Command::Close),
    ("play-on", Command::PlayOn),
    ("gentle:on", Command::Gentle(true)),
    ("gentle:off", Command::Gentle(false)),
];

const WAIT: &str = "wait";
const AIM: &str = "aim:";

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut input = *self;
        let held = HELD.iter().filter(|(_, flag)| *flag(&mut input));
        let mut words: Vec<String> = held.map(|(word, _)| word.to_string()).collect();
        words.extend(self.aim.map(|aim| format!("{AIM}{}", aim.degrees())));
        let chosen = COMMANDS
            .iter()
            .find(|(_, command)| Some(*command) == self.command);
        words.extend(chosen.map(|(word, _)| word.to_string()));
        if words.is_empty() {
            f.write_str(WAIT)
        } else {
            f.write_str(&words.join("+"))
        }
    }
}

impl FromStr for Input {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut input = Self::default();
        for word in text.split('+') {
            add_word(&mut input, &word.trim().to_lowercase())?;
        }
        Ok(input)
    }
}

impl From<Input> for String {
    fn from(input: Input) -> Self {
        input.to_string()
    }
}

impl TryFrom<String> for Input {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

fn add_word(input: &mut Input, word: &str) -> Result<(), String> {
    if let Some((_, flag)) = HELD.iter().find(|(name, _)| *name == word) {
        *flag(input) = true;
    } else if let Some((_, command)) = COMMANDS.iter().find(|(name, _)| *name == word) {
        if input.command.replace(*command).is_some() {
            return Err(format!(
                "{word:?} is a second choice; give it a line of its own"
            ));
        }
    } else if let Some(degrees) = word.strip_prefix(AIM) {
        let aim = degrees.parse().ok().and_then(Aim::from_degrees);
        let cure = || {
            format!(
                "{} needs whole degrees from 0 to 359, as in aim:90",
                quoted(word)
            )
        };
        input.aim = Some(aim.ok_or_else(cure)?);
    } else if word != WAIT {
        return Err(unknown_word(word));
    }
    Ok(())
}

fn unknown_word(word: &str) -> String {
    if word.is_empty() {
        return "an action is missing; write a line such as \"30 up+left\" or \"60 wait\"".into();
    }
    if word.contains(char::is_whitespace) {
        return format!(
            "{} is not one action; join actions with +, as in up+left",
            quoted(word)
        );
    }
    let held = HELD.iter().map(|(name, _)| *name);
    let known: Vec<&str> = held
        .chain([WAIT])
        .chain(COMMANDS.map(|(name, _)| name))
        .collect();
    let near = crate::spelling::closest(word, known.iter().copied());
    match near {
        Some(name) => format!("unknown action {}; did you mean {name:?}?", quoted(word)),
        None => {
            format!(
                "unknown action {}; use {} or {AIM}DEGREES",
                quoted(word),
                known.join(", ")
            )
        }
    }
}

/// Text from a file, made short and safe to print.
fn quoted(text: &str) -> String {
    format!("{:?}", text.chars().take(40).collect::<String>())
}

/// Spans of ticks, each with what is held during it.
#[derive(Debug, Default, PartialEq)]
pub struct Script(Vec<(u64, Input)>);

/// The first line of a script that could not be read, and how to mend it.
#[derive(Debug, PartialEq, thiserror::Error)]
#[error("line {line}: {reason}")]
pub struct ScriptError {
    line: usize,
    reason: String,
}

impl Script {
    pub fn ticks(&self) -> u64 {
        self.0
            .iter()
            .fold(0, |total, (ticks, _)| total.saturating_add(*ticks))
    }

    /// One input for each tick.
    pub fn inputs(&self) -> impl Iterator<Item = Input> {
        self.0
            .iter()
            .flat_map(|&(ticks, input)| (0..ticks).map(move |_| input))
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
                spans.push(span(uncommented).map_err(|reason| ScriptError { line, reason })?);
            }
        }
        Ok(Self(spans))
    }
}

fn span(line: &str) -> Result<(u64, Input), String> {
    let (count, actions) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let ticks = count.parse().map_err(|_| {
        let (count, most) = (quoted(count), u64::MAX);
        format!("{count} is not a tick count; start with a whole number from 0 to {most}, as in \"30 up\"")
    })?;
    Ok((ticks, actions.parse()?))
}
