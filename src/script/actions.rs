//! One tick's [`Input`] as words, such as `up+left+shield` or `place:bumper:12:7`.

use std::fmt;
use std::str::FromStr;

use crate::rules::{Id, Rules};
use crate::sim::{Aim, Cell, Command, Deal, Input, Item, Turn};

type Flag = fn(&mut Input) -> &mut bool;

const HELD: [(&str, Flag); 10] = [
    ("up", |input| &mut input.up),
    ("down", |input| &mut input.down),
    ("left", |input| &mut input.left),
    ("right", |input| &mut input.right),
    ("use", |input| &mut input.work),
    ("dash", |input| &mut input.dash),
    ("shield", |input| &mut input.shield),
    ("sling", |input| &mut input.sling),
    ("flip", |input| &mut input.flip),
    ("plan", |input| &mut input.plan),
];

const PLAIN_COMMANDS: [(&str, Command); 15] = [
    ("select:fence", Command::Select(Item::Fence)),
    ("select:stardust", Command::Select(Item::Stardust)),
    ("sell:harvest", Command::Trade(Deal::SellHarvest)),
    ("sell:stardust", Command::Trade(Deal::SellStardust)),
    ("buy:wood", Command::Trade(Deal::Wood)),
    ("buy:heart", Command::Trade(Deal::Heart)),
    ("shop", Command::Shop),
    ("close", Command::Close),
    ("undo", Command::Undo),
    ("night", Command::Night),
    ("retry", Command::Retry),
    ("drain", Command::Drain),
    ("play-on", Command::PlayOn),
    ("gentle:on", Command::Gentle(true)),
    ("gentle:off", Command::Gentle(false)),
];

/// The words that take values. A part in brackets can be left out.
const FORMS: [&str; 11] = [
    "aim:DEGREES",
    "select:CROP",
    "buy:CROP",
    "buy-charm:CHARM",
    "choose:NUMBER",
    "tend:COLUMN:ROW",
    "place:PIECE:COLUMN:ROW[:DEGREES]",
    "move:COLUMN:ROW:COLUMN:ROW[:DEGREES]",
    "turn:COLUMN:ROW:DEGREES",
    "take:COLUMN:ROW",
    "pour:COLUMN:ROW:COUNT[:stones]",
];

/// The two charms of release 1 have words of their own.
const UPGRADES: [(&str, &str); 2] = [("buy:shield", "wide-shield"), ("buy:sling", "quick-sling")];

const WAIT: &str = "wait";
const LONGEST_WORD: usize = 80;

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut input = *self;
        let held = HELD.iter().filter(|(_, flag)| *flag(&mut input));
        let mut words: Vec<String> = held.map(|(word, _)| word.to_string()).collect();
        words.extend(self.aim.map(|aim| format!("aim:{}", aim.degrees())));
        words.extend(self.command.map(command_word));
        f.write_str(&if words.is_empty() {
            WAIT.into()
        } else {
            words.join("+")
        })
    }
}

fn command_word(command: Command) -> String {
    let tile = |Cell { x, y }| format!("{x}:{y}");
    match command {
        Command::Select(Item::Seeds(crop)) => format!("select:{crop}"),
        Command::Trade(Deal::Seeds(crop)) => format!("buy:{crop}"),
        Command::Trade(Deal::Charm(charm)) => {
            match UPGRADES.iter().find(|(_, id)| **id == *charm) {
                Some((word, _)) => word.to_string(),
                None => format!("buy-charm:{charm}"),
            }
        }
        Command::Choose(index) => format!("choose:{}", u16::from(index) + 1),
        Command::Tend(cell) => format!("tend:{}", tile(cell)),
        Command::Place(piece, cell, turn) => {
            format!("place:{piece}:{}:{}", tile(cell), turn.degrees())
        }
        Command::Move(from, to, turn) if from == to => {
            format!("turn:{}:{}", tile(to), turn.degrees())
        }
        Command::Move(from, to, turn) => {
            format!("move:{}:{}:{}", tile(from), tile(to), turn.degrees())
        }
        Command::TakeBack(cell) => format!("take:{}", tile(cell)),
        Command::Pour {
            cell,
            count,
            stones,
        } => format!(
            "pour:{}:{count}{}",
            tile(cell),
            if stones { ":stones" } else { "" }
        ),
        _ => PLAIN_COMMANDS
            .iter()
            .filter(|(_, plain)| *plain == command)
            .map(|(word, _)| *word)
            .collect(),
    }
}

impl FromStr for Input {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut input = Self::default();
        for word in text.split('+').map(str::trim) {
            if word.len() > LONGEST_WORD {
                return Err(format!("{} is too long to be an action", quoted(word)));
            }
            add_word(&mut input, &word.to_lowercase())?;
        }
        Ok(input)
    }
}

fn add_word(input: &mut Input, word: &str) -> Result<(), String> {
    if let Some((_, flag)) = HELD.iter().find(|(name, _)| *name == word) {
        *flag(input) = true;
    } else if let Some(degrees) = word.strip_prefix("aim:") {
        let aim = degrees.parse().ok().and_then(Aim::from_degrees);
        let cure = || {
            format!(
                "{} needs whole degrees from 0 to 359, as in aim:90",
                quoted(word)
            )
        };
        input.aim = Some(aim.ok_or_else(cure)?);
    } else if word != WAIT {
        let command = command(word).ok_or_else(|| unknown_word(word))?;
        if input.command.replace(command).is_some() {
            return Err(format!(
                "{word:?} is a second choice; give it a line of its own"
            ));
        }
    }
    Ok(())
}

fn command(word: &str) -> Option<Command> {
    if let Some(&(_, command)) = PLAIN_COMMANDS.iter().find(|(name, _)| *name == word) {
        return Some(command);
    }
    if let Some((_, charm)) = UPGRADES.iter().find(|(name, _)| *name == word) {
        return Some(Command::Trade(Deal::Charm(Id::of(charm))));
    }
    let id = |name: &str| name.parse::<Id>().ok().filter(|_| !name.contains(' '));
    let cell = |x: &str, y: &str| {
        Some(Cell {
            x: x.parse().ok()?,
            y: y.parse().ok()?,
        })
    };
    let turn = |rest: &[&str]| match rest {
        [] => Some(Turn::default()),
        [degrees] => {
            let degrees = degrees.parse::<i32>().ok()?;
            (degrees % Turn::DEGREES_A_STEP == 0).then(|| Turn::new(degrees / Turn::DEGREES_A_STEP))
        }
        _ => None,
    };
    Some(match word.split(':').collect::<Vec<_>>()[..] {
        ["select", crop] => Command::Select(Item::Seeds(id(crop)?)),
        ["buy", crop] => Command::Trade(Deal::Seeds(id(crop)?)),
        ["buy-charm", charm] => Command::Trade(Deal::Charm(id(charm)?)),
        ["choose", number] => Command::Choose(number.parse::<u8>().ok()?.checked_sub(1)?),
        ["tend", x, y] => Command::Tend(cell(x, y)?),
        ["place", piece, x, y, ref rest @ ..] => {
            Command::Place(id(piece)?, cell(x, y)?, turn(rest)?)
        }
        ["move", x, y, to_x, to_y, ref rest @ ..] => {
            Command::Move(cell(x, y)?, cell(to_x, to_y)?, turn(rest)?)
        }
        ["turn", x, y, degrees] => Command::Move(cell(x, y)?, cell(x, y)?, turn(&[degrees])?),
        ["take", x, y] => Command::TakeBack(cell(x, y)?),
        ["pour", x, y, count, ref rest @ ..] if matches!(rest, [] | ["stones"]) => Command::Pour {
            cell: cell(x, y)?,
            count: count.parse().ok()?,
            stones: !rest.is_empty(),
        },
        _ => return None,
    })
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
    let verb = |text| str::split(text, ':').next();
    if let Some(form) = FORMS.iter().find(|form| verb(form) == verb(word)) {
        let steps = if form.contains("DEGREES") {
            ", with degrees in steps of 15"
        } else {
            ""
        };
        return format!(
            "{} is not complete or not in range; write {form}{steps}",
            quoted(word)
        );
    }
    let plain = HELD
        .map(|(name, _)| name)
        .into_iter()
        .chain([WAIT])
        .chain(PLAIN_COMMANDS.map(|(name, _)| name));
    let known: Vec<&str> = plain.chain(UPGRADES.map(|(name, _)| name)).collect();
    let near_form = crate::spelling::closest(
        verb(word).unwrap_or(word),
        FORMS.iter().filter_map(|form| verb(form)),
    );
    let near_form =
        near_form.and_then(|near| FORMS.into_iter().find(|form| verb(form) == Some(near)));
    match crate::spelling::closest(word, known.iter().copied()).or(near_form) {
        Some(name) => format!("unknown action {}; did you mean {name:?}?", quoted(word)),
        None => format!(
            "unknown action {}; use {}, {}",
            quoted(word),
            known.join(", "),
            FORMS.join(", ")
        ),
    }
}

/// Finds the crop, piece or charm that `input` names in `rules`, where a plural s makes no difference.
pub fn resolve_name(input: &mut Input, rules: &Rules) -> Result<(), String> {
    let (kind, id, known): (_, _, Vec<Id>) = match &mut input.command {
        Some(Command::Select(Item::Seeds(id)) | Command::Trade(Deal::Seeds(id))) => {
            ("crop", id, rules.crops.ids().collect())
        }
        Some(Command::Trade(Deal::Charm(id))) => ("charm", id, rules.charms.ids().collect()),
        Some(Command::Place(id, ..)) => ("piece", id, rules.pieces.ids().collect()),
        _ => return Ok(()),
    };
    let is_plural_of = |one: &&Id| matches!(id.strip_prefix(&***one), Some("s" | "es"));
    *id = *known
        .iter()
        .find(|one| **one == *id)
        .or(known.iter().find(is_plural_of))
        .unwrap_or(id);
    let names: Vec<&str> = known.iter().map(|id| &**id).collect();
    match crate::spelling::closest(id, names.iter().copied()) {
        _ if known.contains(id) => Ok(()),
        Some(name) => Err(format!("unknown {kind} {id:?}; did you mean {name:?}?")),
        None => Err(format!("unknown {kind} {id:?}; use {}", names.join(", "))),
    }
}

/// Text from a file, made short and safe to print.
pub fn quoted(text: &str) -> String {
    format!("{:?}", text.chars().take(40).collect::<String>())
}
