//! Translates the player's input into input for a board.

use glam::Vec2;

use super::board_frame::Layout;
use crate::{
    engine::{
        scene::Rect,
        ui::{Arrow, Behaviour, Form, Input, InputResult, KeyName, Split},
    },
    play::{
        screen::Context,
        session::Status,
        view::{BoardInput, direction_of},
    },
    rules::notation,
};

/// Gives `send` whatever the input means on a board, and returns its last answer. `point` is where
/// the pointer is, in cells.
pub fn pass(
    input: &Input,
    point: Vec2,
    mut send: impl FnMut(BoardInput) -> InputResult,
) -> InputResult {
    translate(input, point).into_iter().fold(InputResult::Ignored, |_, input| send(input))
}

fn translate(input: &Input, point: Vec2) -> Vec<BoardInput> {
    let digit =
        |typed: char| Some(BoardInput::Digit(notation::plain(&typed.to_string()).parse().ok()?));
    match input {
        Input::PointerDown => vec![BoardInput::Down(point)],
        Input::PointerMoved(_) => vec![BoardInput::Move(point)],
        Input::PointerUp => vec![BoardInput::Up(point)],
        Input::RightClick => vec![BoardInput::Erase],
        Input::Resized(_) => vec![BoardInput::Cancel],
        _ if input.cancels_pointer() => vec![BoardInput::Cancel],
        Input::Text(text) => text.chars().filter_map(digit).collect(),
        Input::Key(press) => Vec::from_iter(match (press.arrow(), press.name) {
            (Some(arrow), _) => {
                Some(BoardInput::Arrow { way: direction_of(arrow), repeat: press.repeat })
            }
            (_, KeyName::Character(character)) if !press.repeat => digit(character),
            (_, KeyName::Backspace) => Some(BoardInput::Erase),
            _ => press.activates().then_some(BoardInput::Activate),
        }),
        _ => Vec::new(),
    }
}

pub fn steer(arrow: Arrow) -> BoardInput {
    BoardInput::Arrow { way: direction_of(arrow), repeat: false }
}

/// Adds direction buttons for a steered board while a pointer is in use. A tall window always has
/// them, or the other controls would move aside under the first touch. Returns the area that is left
/// for those controls.
pub fn direction_pad<A>(
    form: &mut Form<A>,
    cx: &Context,
    status: Status,
    layout: &Layout,
    action: fn(Arrow) -> A,
) -> Rect {
    let is_shown = status.is_steered() && (cx.devices.uses_pointer() || !cx.viewport.is_wide);
    let cells = layout.pad.grid(3, 2, 6.0);
    for (arrow, cell) in Arrow::ALL.into_iter().zip([1, 4, 3, 5]).filter(|_| is_shown) {
        let behaviour = Behaviour::Touch(action(arrow));
        form.arrow_button(form.key("steer").at(cell), cells[cell], arrow, behaviour);
    }
    layout.beside_pad(is_shown)
}
