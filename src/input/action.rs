//! Everything that a player can ask for, and the buttons that ask for it at first.
//!
//! A new action is one row of the table. It is then saved, rebound and named in prompts.

use macroquad::input::{KeyCode, MouseButton};

use crate::platform::devices::{Button, PadButton};

/// A kind of screen. Within one context a button has one action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Context {
    Play,
    /// By day, where pieces are placed by pointing.
    Build,
    Menu,
    Lab,
    Replay,
}

impl Context {
    /// Each, with its name on screen.
    pub const ALL: [(Self, &str); 5] = [
        (Self::Play, "On the farm"),
        (Self::Build, "Building"),
        (Self::Menu, "In menus"),
        (Self::Lab, "In the lab"),
        (Self::Replay, "In replays"),
    ];
}

struct Row {
    id: &'static str,
    title: &'static str,
    contexts: &'static [Context],
    buttons: &'static [Button],
}

macro_rules! actions {
    ($($action:ident $id:literal $title:literal in [$($context:ident),+]
        keys [$($key:ident),*] $(mouse [$mouse:ident])? pad [$($pad:ident),*];)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Action {
            $($action),+
        }

        impl Action {
            pub const ALL: &[Self] = &[$(Self::$action),+];
        }

        const ROWS: &[Row] = &[$(Row {
            id: $id,
            title: $title,
            contexts: &[$(Context::$context),+],
            buttons: &[
                $(Button::Key(KeyCode::$key),)*
                $(Button::Mouse(MouseButton::$mouse),)?
                $(Button::Pad(PadButton::$pad),)*
            ],
        }),+];
    };
}

// The left mouse button is the pointer's, and the left stick presses the pad's four directions.
actions! {
    // Action    In the settings   On screen
    WalkUp       "up"              "Walk up"        in [Play, Build] keys [Up, W] pad [Up];
    WalkLeft     "left"            "Walk left"      in [Play, Build] keys [Left, A] pad [Left];
    WalkDown     "down"            "Walk down"      in [Play, Build] keys [Down, S] pad [Down];
    WalkRight    "right"           "Walk right"     in [Play, Build] keys [Right, D] pad [Right];
    Use          "use"             "Use"            in [Play, Build] keys [Space, E] pad [South];
    Shield       "shield"          "Shield"         in [Play] keys [X, K] mouse [Right] pad [LeftTrigger];
    Sling        "sling"           "Sling"          in [Play] keys [Z, J] pad [RightTrigger, West];
    Dash         "dash"            "Dash"           in [Play] keys [LeftShift, C] pad [East];
    NextItem     "next-item"       "Next item"      in [Play] keys [Q, Tab] pad [RightBumper];
    PreviousItem "previous-item"   "Previous item"  in [Play] keys [] pad [LeftBumper];
    Item1        "item-1"          "Item 1"         in [Play, Build] keys [Key1] pad [];
    Item2        "item-2"          "Item 2"         in [Play, Build] keys [Key2] pad [];
    Item3        "item-3"          "Item 3"         in [Play, Build] keys [Key3] pad [];
    Item4        "item-4"          "Item 4"         in [Play, Build] keys [Key4] pad [];
    Item5        "item-5"          "Item 5"         in [Play, Build] keys [Key5] pad [];
    Pause        "pause"           "Menu"           in [Play, Build] keys [Escape] pad [Start];
    Flip         "flip"            "Flip"           in [Play, Build] keys [F] pad [];

    NextEntry    "next-entry"      "Next in palette" in [Build] keys [Tab] pad [RightBumper];
    PreviousEntry "previous-entry" "Back in palette" in [Build] keys [Q] pad [LeftBumper];
    TurnLeft     "turn-left"       "Turn left"      in [Build] keys [R] pad [LeftTrigger];
    TurnRight    "turn-right"      "Turn right"     in [Build] keys [T] pad [RightTrigger];
    TakeBack     "take-back"       "Take back"      in [Build] keys [X, Delete] mouse [Right] pad [West];
    PutAway      "put-away"        "Put away"       in [Build] keys [] pad [East];
    Undo         "undo"            "Undo"           in [Build] keys [Z] pad [RightStick];
    Start        "start-night"     "Start the night" in [Build] keys [N] pad [North];
    Stall        "stall"           "Market stall"   in [Build] keys [B] pad [];
    ZoomIn       "zoom-in"         "Zoom in"        in [Build] keys [Equal] pad [];
    ZoomOut      "zoom-out"        "Zoom out"       in [Build] keys [Minus] pad [];
    Item6        "item-6"          "Item 6"         in [Build] keys [Key6] pad [];
    Item7        "item-7"          "Item 7"         in [Build] keys [Key7] pad [];
    Item8        "item-8"          "Item 8"         in [Build] keys [Key8] pad [];
    Item9        "item-9"          "Item 9"         in [Build] keys [Key9] pad [];

    Up           "menu-up"         "Up"             in [Menu, Lab, Replay] keys [Up, W] pad [Up];
    Left         "menu-left"       "Left"           in [Menu, Lab, Replay] keys [Left, A] pad [Left];
    Down         "menu-down"       "Down"           in [Menu, Lab, Replay] keys [Down, S] pad [Down];
    Right        "menu-right"      "Right"          in [Menu, Lab, Replay] keys [Right, D] pad [Right];
    Confirm      "confirm"         "Choose"         in [Menu] keys [Enter, Space, KpEnter] pad [South];
    Back         "back"            "Back"           in [Menu, Lab, Replay] keys [Escape] pad [East, Start];
    Restart      "restart"         "Start again"    in [Menu, Lab, Replay] keys [R] pad [North];

    LabPause     "lab-pause"       "Pause"          in [Lab] keys [Space] pad [South];
    LabStep      "lab-step"        "One step"       in [Lab] keys [N, Period] pad [West];
    Slow         "slow"            "Slow"           in [Lab] keys [M] pad [];
    NextThing    "next-thing"      "Next thing"     in [Lab] keys [X] pad [LeftStick];
    NextSource   "next-source"     "Next source"    in [Lab] keys [C] pad [RightStick];
    NextControl  "next-control"    "Next control"   in [Lab] keys [Tab] pad [Select];
    Decrease     "decrease"        "Turn it down"   in [Lab] keys [Q] pad [];
    Increase     "increase"        "Turn it up"     in [Lab] keys [E] pad [LeftTrigger];
    LessonBefore "previous-lesson" "Lesson before"  in [Lab] keys [LeftBracket, PageUp] pad [LeftBumper];
    LessonAfter  "next-lesson"     "Lesson after"   in [Lab] keys [RightBracket, PageDown] pad [RightBumper];

    ReplayPause  "replay-pause"    "Pause"          in [Replay] keys [Space, P] pad [South];
    HideControls "hide-controls"   "Hide controls"  in [Replay] keys [H] pad [West];

    Freeze       "freeze"          "Stop time"      in [Play, Build] keys [P] pad [LeftStick];
    Step         "step"            "One tick"       in [Play, Replay] keys [Period] pad [RightStick];
    Overlay      "overlay"         "Hitboxes"       in [Play, Build, Replay] keys [F1] pad [Select];
    Problems     "problems"        "Map problems"   in [Play, Build] keys [F2] pad [];
    Fullscreen   "fullscreen"      "Fullscreen"     in [Play, Build, Menu, Lab, Replay] keys [F11] pad [];
}

impl Action {
    /// Up, left, down, right.
    pub const WALKS: [Self; 4] = [
        Self::WalkUp,
        Self::WalkLeft,
        Self::WalkDown,
        Self::WalkRight,
    ];
    pub const DIRECTIONS: [Self; 4] = [Self::Up, Self::Left, Self::Down, Self::Right];
    pub const ITEMS: [Self; 5] = [
        Self::Item1,
        Self::Item2,
        Self::Item3,
        Self::Item4,
        Self::Item5,
    ];
    /// The first seeds and pieces of the palette.
    pub const WARES: [Self; 9] = [
        Self::Item1,
        Self::Item2,
        Self::Item3,
        Self::Item4,
        Self::Item5,
        Self::Item6,
        Self::Item7,
        Self::Item8,
        Self::Item9,
    ];

    /// Its name in the settings file.
    pub fn id(self) -> &'static str {
        ROWS[self as usize].id
    }

    pub fn title(self) -> &'static str {
        ROWS[self as usize].title
    }

    pub fn is_in(self, context: Context) -> bool {
        ROWS[self as usize].contexts.contains(&context)
    }

    pub fn all_in(context: Context) -> impl Iterator<Item = Self> {
        let all = Self::ALL.iter().copied();
        all.filter(move |action| action.is_in(context))
    }

    /// Whether the two can be on one screen, and so cannot share a button.
    pub(super) fn meets(self, other: Self) -> bool {
        let mut contexts = ROWS[self as usize].contexts.iter();
        contexts.any(|&context| other.is_in(context))
    }

    pub(super) fn default_buttons(self) -> &'static [Button] {
        ROWS[self as usize].buttons
    }
}
