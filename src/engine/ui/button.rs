//! Buttons, and the keys shown on them.

use glam::vec2;

use super::{Behaviour, Cap, Control, Form, KeyName, Split, icons, label, widgets::PADDING};
use crate::engine::scene::{Corner, Figure, Key, Node, Outline, Paint, Rect};

/// What a button is made of.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Face {
    Wood,
    Gold,
    Paper,
    /// There is no plate, only the words and the key.
    Bare,
}

/// How a key is drawn, which depends on what it stands on.
#[derive(Clone, Copy)]
pub enum CapStyle {
    Plain,
    OnGold,
    Quiet,
    /// Only the name of the key is written.
    Bare,
}

/// A button that is at least this tall has large lettering.
const LARGE: f32 = 64.0;

pub struct Button<A> {
    text: String,
    detail: Option<String>,
    action: A,
    shortcut: Option<KeyName>,
    shown_key: Option<KeyName>,
    is_enabled: bool,
    face: Face,
}

impl<A> Button<A> {
    pub fn new(text: String, action: A) -> Self {
        Self {
            text,
            detail: None,
            action,
            shortcut: None,
            shown_key: None,
            is_enabled: true,
            face: Face::Wood,
        }
    }

    /// Adds a smaller second line, which is not part of the button's name.
    pub fn detail(self, detail: String) -> Self {
        Self { detail: Some(detail), ..self }
    }

    /// Makes `key` press the button, and shows that key on the button.
    pub fn shortcut(self, key: KeyName) -> Self {
        Self { shortcut: Some(key), ..self }
    }

    /// Shows a key on the button without making it a shortcut. Enter stands for whatever presses
    /// the focused control on the device in use.
    pub fn showing(self, shown_key: Option<KeyName>) -> Self {
        Self { shown_key, ..self }
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    /// A primary button is filled with the accent colour. A screen has one at most.
    pub fn primary(self, is_primary: bool) -> Self {
        Self { face: if is_primary { Face::Gold } else { self.face }, ..self }
    }

    /// Marks the one button of a set, such as a row of tabs, whose choice is in force.
    pub fn chosen(self, is_chosen: bool) -> Self {
        Self { face: if is_chosen { Face::Paper } else { self.face }, ..self }
    }

    /// Leaves out the plate, for an action that should not draw the eye.
    pub fn quiet(self) -> Self {
        Self { face: Face::Bare, ..self }
    }
}

impl<A> Form<'_, A> {
    pub fn button(&mut self, key: Key, rect: Rect, button: Button<A>) {
        self.add(self.picture_of_button(key, rect, &button).hit_area(Rect::sized(rect.size())));
        if button.is_enabled {
            self.controls.push(Control {
                remark: None,
                key,
                name: button.text,
                rect,
                behaviour: Behaviour::Press(button.action),
                shortcut: button.shortcut,
            });
        }
    }

    /// Draws a button that takes no input, for use as part of a larger control.
    pub fn picture_of_button<B>(&self, key: Key, rect: Rect, button: &Button<B>) -> Node {
        let face =
            if button.face == Face::Gold && !button.is_enabled { Face::Wood } else { button.face };
        let ([ink, quiet_ink, mark], cap_style) = match face {
            Face::Wood => ([Paint::Text, Paint::TextQuiet, Paint::Accent], CapStyle::Plain),
            Face::Bare => ([Paint::Text, Paint::TextQuiet, Paint::Accent], CapStyle::Quiet),
            Face::Gold => ([Paint::OnAccent; 3], CapStyle::OnGold),
            Face::Paper => ([Paint::SlipInk, Paint::SlipInk, Paint::SlipAccent], CapStyle::Quiet),
        };
        let is_narrow = rect.width() < 220.0;
        let padding = if is_narrow { (rect.width() * 0.09).min(12.0) } else { PADDING };
        // The contents sit a little above the middle, because the plate's lower side shows.
        let whole = Rect::sized(rect.size() - vec2(0.0, 2.0)).inset(padding, 0.0);
        let (mut line, mut parts) = (whole, Vec::new());
        let detail = button.detail.as_ref().map(|detail| {
            let mut lines = Rect::around(whole.centre(), vec2(whole.width(), 41.0));
            line = lines.take_top(24.0, 0.0);
            (label(detail, 13.5).paint(quiet_ink), lines)
        });
        let size = match (rect.height() >= LARGE && detail.is_none(), is_narrow) {
            (true, _) => 23.0,
            (false, _) if face == Face::Gold && rect.width() >= 150.0 => 19.0,
            (false, true) => 16.0,
            (false, false) => 18.0,
        };
        let mut text = label(button.text.clone(), size).bold().paint(ink);
        let cap = button.shortcut.map(|usual| self.keymap.cap(usual));
        let shown = button.shown_key.map(|key| match key {
            KeyName::Enter => self.keymap.cap_for_focused(),
            _ => Cap::Key(key),
        });
        match cap.or(shown).filter(|cap| !matches!(cap, Cap::Nothing)) {
            Some(cap) => {
                line.max.x += padding - 11.0;
                parts.extend(self.keycap(key.part("key"), cap, &mut line, cap_style));
                // With no plate to hold the two together, the words stand next to their key.
                if face == Face::Bare && parts.len() == 1 && detail.is_none() {
                    line.max.x -= 3.0;
                    text = text.right();
                } else if face == Face::Gold && parts.len() == 1 && detail.is_none() {
                    text = text.centred();
                }
            }
            None if detail.is_none() => text = text.centred(),
            None => {}
        }
        if face == Face::Paper {
            let rule = Rect::new(padding + 4.0, rect.height() - 9.0, whole.width() - 8.0, 2.0);
            let rule = Figure::new([Outline::Box(rule, Corner::ROUND).fill(mark)]);
            parts.push(Node::figure(key.part("rule"), rule));
        }
        parts.push(text.node(key.part("text"), line));
        parts.extend(detail.map(|(detail, frame)| detail.node(key.part("detail"), frame)));
        let opacity = if button.is_enabled { 1.0 } else { 0.36 };
        let parts = parts.into_iter().map(|part| part.opacity(opacity)).collect();
        let mut node = self.plate(key, rect, face, parts);
        node.props.hit_area = None;
        node
    }

    /// Draws a key at the right of `area`, and takes that room from it.
    pub fn keycap(&self, key: Key, name: Cap, area: &mut Rect, style: CapStyle) -> Option<Node> {
        let (paint, ink) = match style {
            CapStyle::Plain => (Paint::Key, Paint::KeyInk),
            CapStyle::OnGold => (Paint::OnAccent, Paint::Accent),
            CapStyle::Quiet => (Paint::Dialog, Paint::Text),
            CapStyle::Bare => (Paint::Dialog, Paint::TextQuiet),
        };
        let legend = match name {
            Cap::Nothing => return None,
            Cap::Pad(button) => button.to_string(),
            Cap::Key(KeyName::Arrow(_)) => String::new(),
            Cap::Key(KeyName::Character(letter)) => letter.into(),
            Cap::Key(KeyName::Function(number)) => format!("F{number}"),
            Cap::Key(KeyName::Space) => self.words.get("key-space"),
            Cap::Key(KeyName::Enter) => self.words.get("key-enter"),
            Cap::Key(KeyName::Escape) => self.words.get("key-escape"),
            Cap::Key(KeyName::Tab) => self.words.get("key-tab"),
            Cap::Key(KeyName::Backspace) => self.words.get("key-backspace"),
        };
        let width = (14.0 + 7.5 * legend.chars().count() as f32).max(26.0).round();
        let cap = Rect::centred(vec2(width, (area.height() - 4.0).clamp(20.0, 26.0)));
        let centre = area.take_right(width, 6.0).centre();
        let legend = match name {
            Cap::Key(KeyName::Arrow(arrow)) => {
                Node::figure(key.part("legend"), icons::arrow(arrow, 10.0, ink))
            }
            _ => label(legend, 13.0)
                .heavy()
                .centred()
                .paint(ink)
                .node(key.part("legend"), cap.inset(3.0, 0.0)),
        };
        if matches!(style, CapStyle::Bare) {
            return Some(Node::group(key).at(centre).snapped().child(legend));
        }
        let outline = Outline::Box(cap, Corner::Panel(-5.0));
        let mut layers = vec![outline.clone().fill(paint)];
        if matches!(style, CapStyle::Quiet) {
            layers.push(outline.stroke(Paint::Accent, 1.0).alpha(0.4));
        }
        let figure = Figure::new(layers);
        Some(Node::figure(key, figure).at(centre).snapped().child(legend.at(vec2(0.0, -1.0))))
    }
}
