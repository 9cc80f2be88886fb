//! The buttons beside a board.

use strum::IntoStaticStr;

use crate::engine::ui::{Arrow, KeyName, icons::Icon};

/// The session carries out the shared tools, and a game lists the ones that it offers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case", prefix = "tool-")]
pub enum Tool {
    Undo,
    Redo,
    Hint,
    /// Calls off a long search for a hint.
    Stop,
    Coach,
    /// Reviews an attempt that failed, while the run waits.
    Review,
    Restart,
    /// Takes the place of `Restart` where going back to the start counts within the run.
    StartOver,
    ShowSolution,
    /// This tool and the next four control a solution that is being shown.
    Hold,
    Proceed,
    StepBack,
    Step,
    TakeOver,
    Pause,
    /// Does what `Pause` does. It is offered beside a shown solution, which has its own pause
    /// button.
    Menu,
    /// A tool that only one game has. `Readouts::tool_action` gives its action.
    Own(&'static OwnTool),
}

#[derive(Debug, PartialEq, Eq)]
pub struct OwnTool {
    /// The message id of the tool's name. A tool with a cost also needs `ID-question` and
    /// `ID-warning`.
    pub message: &'static str,
    pub icon: Icon,
    pub shortcut: KeyName,
    /// A tool with a cost asks first, and can be used only while the run is being played.
    pub cost: Option<ToolCost>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ToolCost {
    /// The tool takes back what the player has done.
    Progress,
    /// The tool gives the run up, and the solution is shown.
    Run,
}

impl Tool {
    pub fn message(self) -> &'static str {
        if let Self::Own(tool) = self { tool.message } else { self.into() }
    }

    pub fn cost(self) -> Option<ToolCost> {
        match self {
            Self::Restart | Self::StartOver => Some(ToolCost::Progress),
            Self::Own(tool) => tool.cost,
            _ => None,
        }
    }

    pub fn icon(self) -> Icon {
        match self {
            Self::Undo | Self::StepBack => Icon::Undo,
            Self::Redo | Self::Step => Icon::Redo,
            Self::Hint => Icon::Lantern,
            Self::Coach | Self::Review => Icon::Bars,
            Self::Restart | Self::StartOver => Icon::Restart,
            Self::ShowSolution | Self::Proceed | Self::TakeOver => Icon::Play,
            Self::Stop | Self::Hold | Self::Pause => Icon::Pause,
            Self::Menu => Icon::Sliders,
            Self::Own(tool) => tool.icon,
        }
    }

    pub fn shortcut(self) -> KeyName {
        match self {
            Self::Undo => KeyName::Character('Z'),
            Self::Redo => KeyName::Character('Y'),
            Self::Hint | Self::Stop => KeyName::Character('H'),
            Self::Coach | Self::Review => KeyName::Character('C'),
            Self::Restart | Self::StartOver => KeyName::Character('R'),
            Self::ShowSolution => KeyName::Character('G'),
            Self::Hold | Self::Proceed => KeyName::Space,
            Self::StepBack => KeyName::Arrow(Arrow::Left),
            Self::Step => KeyName::Arrow(Arrow::Right),
            Self::TakeOver => KeyName::Enter,
            Self::Pause | Self::Menu => KeyName::Escape,
            Self::Own(tool) => tool.shortcut,
        }
    }

    /// Whether the tool gets a large round button. The others are quiet.
    pub fn is_prominent(self) -> bool {
        use Tool::*;
        matches!(self, Undo | Hint | Stop | Pause | Hold | Proceed | TakeOver | Menu)
    }

    /// Whether holding the tool's key down goes on using the tool.
    pub fn repeats(self) -> bool {
        matches!(self, Self::Undo | Self::Redo | Self::StepBack | Self::Step)
    }
}
