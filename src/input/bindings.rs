//! Which buttons do what.

use std::collections::BTreeMap;
use std::mem::discriminant;

use macroquad::input::KeyCode;

use super::action::{Action, Context};
use super::names;
use crate::platform::devices::{Button, keyboard};

/// For each action's id, the names of its buttons.
type Changes = BTreeMap<String, Vec<String>>;

/// It always leads out of a screen, so that no choice of keys can shut the player in.
const ESCAPE: Button = Button::Key(KeyCode::Escape);

/// No button has two actions on one screen, and an action that starts with a key always has one.
#[derive(Clone, Debug, PartialEq)]
pub struct Bindings(Vec<Vec<Button>>);

impl Default for Bindings {
    fn default() -> Self {
        let rows = Action::ALL.iter();
        Self(rows.map(|row| row.default_buttons().to_vec()).collect())
    }
}

impl Bindings {
    /// Reads the settings' list of changes. Also returns the ids of the entries that it ignores.
    pub fn from_settings(changes: &Changes) -> (Self, Vec<&str>) {
        let (mut bindings, mut ignored) = (Self::default(), Vec::new());
        for (id, names) in changes {
            let action = Action::ALL.iter().find(|action| action.id() == id);
            let buttons: Option<Vec<_>> = names.iter().map(|name| names::parse(name)).collect();
            match (action, buttons) {
                (Some(&action), Some(buttons))
                    if !buttons.is_empty() && buttons.iter().all(|&b| can_bind(action, b)) =>
                {
                    bindings.set(action, &buttons);
                }
                _ => ignored.push(id.as_str()),
            }
        }
        bindings.fill_gaps(&[]);
        (bindings, ignored)
    }

    /// Turns the `keys` of version 1 of the settings into positions. On X11 they were symbols.
    pub fn migrate(keys: Changes) -> Changes {
        let position = |name: String| match names::parse(&name) {
            Some(Button::Key(key)) => names::stored(Button::Key(keyboard::position_named(key))),
            _ => name,
        };
        keys.into_iter()
            .map(|(id, names)| (id, names.into_iter().map(position).collect()))
            .collect()
    }

    pub fn to_settings(&self) -> Changes {
        let entry = |&action: &Action| {
            let (own, usual) = (self.buttons(action), action.default_buttons());
            let is_changed = |&&button: &&Button| !alike(own, button).eq(alike(usual, button));
            let changed = own.iter().filter(is_changed);
            let names: Vec<_> = changed.map(|&button| names::stored(button)).collect();
            (!names.is_empty()).then(|| (action.id().to_owned(), names))
        };
        Action::ALL.iter().filter_map(entry).collect()
    }

    pub fn action(&self, context: Context, button: Button) -> Option<Action> {
        Action::all_in(context).find(|&action| self.buttons(action).contains(&button))
    }

    /// Keys first, then the mouse's buttons, then the pad's.
    pub fn buttons(&self, action: Action) -> &[Button] {
        &self.0[action as usize]
    }

    /// The other actions that would lose `button` if `action` had it.
    pub fn rivals(&self, action: Action, button: Button) -> impl Iterator<Item = Action> {
        Action::ALL.iter().copied().filter(move |&other| {
            other != action && other.meets(action) && self.buttons(other).contains(&button)
        })
    }

    /// Makes `button` the action's first on its device, unless it is not one that can be bound.
    pub fn rebind(&mut self, action: Action, button: Button) -> bool {
        let before: Vec<_> = alike(self.buttons(action), button).collect();
        let mut buttons = before.clone();
        match buttons.iter().position(|&own| own == button) {
            _ if !can_bind(action, button) => return false,
            Some(place) => buttons.swap(0, place),
            None if buttons.first().is_none_or(|&first| first == ESCAPE) => {
                buttons.insert(0, button);
            }
            None => buttons[0] = button,
        }
        let rivals = Vec::from_iter(self.rivals(action, button));
        self.set(action, &buttons);
        self.fill_gaps(&before);
        // A pad has no spare button. If what was given up is taken on a rival's other screen, the
        // two buttons change places there too.
        for rival in rivals {
            if alike(self.buttons(rival), button).next().is_none()
                && let Some(&given_up) = before.first()
            {
                self.set(rival, &[given_up]);
                self.fill_gaps(&[button]);
            }
        }
        true
    }

    /// Replaces the action's buttons on each device that `buttons` names, and takes them from others.
    fn set(&mut self, action: Action, buttons: &[Button]) {
        for &other in Action::ALL.iter().filter(|other| other.meets(action)) {
            self.0[other as usize].retain(|&own| own == ESCAPE || !buttons.contains(&own));
        }
        self.0[action as usize].retain(|&own| {
            alike(buttons, own).next().is_none() || (own == ESCAPE && !buttons.contains(&own))
        });
        self.add(action, buttons);
    }

    fn add(&mut self, action: Action, buttons: &[Button]) {
        let own = &mut self.0[action as usize];
        own.splice(0..0, buttons.iter().copied());
        own.sort_by_key(|button| match button {
            Button::Key(_) => 0,
            Button::Mouse(_) => 1,
            Button::Pad(_) => 2,
        });
    }

    /// An action that has lost its last button on a device gets a free one: its usual one, or one
    /// that has just been given up, or on the keyboard any at all.
    fn fill_gaps(&mut self, given_up: &[Button]) {
        for &action in Action::ALL {
            for &usual in action.default_buttons() {
                if alike(self.buttons(action), usual).next().is_some() {
                    continue;
                }
                let any_key = names::bindable().filter(|button| matches!(button, Button::Key(_)));
                let choices =
                    [action.default_buttons(), given_up, &Vec::from_iter(any_key)].concat();
                let free = alike(&choices, usual).find(|&button| {
                    can_bind(action, button) && self.rivals(action, button).next().is_none()
                });
                self.add(action, free.as_slice());
            }
        }
    }
}

/// Those of `buttons` that are on the same device as `like`.
fn alike(buttons: &[Button], like: Button) -> impl Iterator<Item = Button> {
    let buttons = buttons.iter().copied();
    buttons.filter(move |button| discriminant(button) == discriminant(&like))
}

fn can_bind(action: Action, button: Button) -> bool {
    match button {
        ESCAPE => action.default_buttons().contains(&ESCAPE),
        _ => names::bindable().any(|known| known == button),
    }
}
