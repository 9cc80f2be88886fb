//! Translates winit's key events into the app's `KeyPress`.

use winit::{
    event::KeyEvent,
    keyboard::{Key, KeyCode, ModifiersState, NamedKey, PhysicalKey},
};

use crate::engine::ui::{Arrow, KeyName, KeyPress};

pub fn translate(event: &KeyEvent, modifiers: ModifiersState) -> Option<KeyPress> {
    let code = if let PhysicalKey::Code(code) = event.physical_key { Some(code) } else { None };
    let steers = [KeyCode::KeyW, KeyCode::KeyS, KeyCode::KeyA, KeyCode::KeyD]
        .iter()
        .position(|&key| Some(key) == code);
    let name = name(&event.logical_key, code)?;
    // Ctrl+Cmd+F is a Mac's key for fullscreen. There the system keeps F11 for itself.
    if name == KeyName::Character('F') && modifiers.control_key() && modifiers.super_key() {
        return Some(KeyPress { repeat: event.repeat, ..KeyName::Function(11).into() });
    }
    Some(KeyPress {
        name,
        steers: steers.map(|index| Arrow::ALL[index]),
        command: modifiers.control_key() || modifiers.super_key(),
        alt: modifiers.alt_key(),
        shift: modifiers.shift_key(),
        repeat: event.repeat,
    })
}

fn name(key: &Key, code: Option<KeyCode>) -> Option<KeyName> {
    // winit's names for keys are those that scripts use: `ArrowUp`, `F11`, and `KeyZ` or `Digit5`.
    let position = format!("{:?}", code.unwrap_or(KeyCode::Fn));
    let digit = position.strip_prefix("Digit").and_then(|digit| digit.parse().ok());
    match key {
        Key::Named(NamedKey::Shift | NamedKey::Control | NamedKey::Alt | NamedKey::Super) => None,
        Key::Named(named) => format!("{named:?}").parse().ok(),
        // On a layout without Latin letters, or with digits behind Shift, go by position.
        Key::Character(text) if !text.is_ascii() => {
            digit.or_else(|| position.strip_prefix("Key").unwrap_or(text).parse().ok())
        }
        Key::Character(text) => digit.or_else(|| text.parse().ok()),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shortcuts_work_on_other_layouts() {
        let typed = |text: &str, code| name(&Key::Character(text.into()), Some(code));
        assert_eq!(typed("z", KeyCode::KeyW), Some(KeyName::Character('Z')), "French");
        assert_eq!(typed("&", KeyCode::Digit1), Some(KeyName::Character('1')), "French");
        assert_eq!(typed("я", KeyCode::KeyZ), Some(KeyName::Character('Z')), "Russian");
        assert_eq!(name(&Key::Named(NamedKey::ArrowLeft), None), Some(KeyName::Arrow(Arrow::Left)));
        assert_eq!(name(&Key::Named(NamedKey::F11), None), Some(KeyName::Function(11)));
    }
}
