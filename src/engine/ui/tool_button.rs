//! The buttons beside a board: round ones for the tools that matter most, and quiet ones for the
//! rest.

use glam::{Vec2, vec2};

use super::{
    Behaviour, Cap, CapStyle, Control, Form, KeyName, Split,
    icons::{self, Icon},
    label,
};
use crate::engine::scene::{
    Align, Art, Corner, Figure, Key, Material, Motion, Node, Outline, Paint, Rect,
};

/// The diameter of a round button that has all the room it wants, in points.
const DIAMETER: f32 = 72.0;

pub struct ToolButton<A> {
    pub name: String,
    pub icon: Icon,
    pub shortcut: KeyName,
    pub action: A,
    pub is_enabled: bool,
    pub is_prominent: bool,
}

impl<A> Form<'_, A> {
    /// Adds a button with its name beneath its icon. All of `rect` can be pressed.
    pub fn tool_button(&mut self, key: Key, rect: Rect, button: ToolButton<A>) {
        let own = Rect::sized(rect.size());
        let parts = match button.is_prominent {
            true => self.round_parts(key, own, &button),
            false => self.quiet_parts(key, own, &button),
        };
        self.add(Node::group(key).at(rect.min).snapped().hit_area(own).children(parts));
        if button.is_enabled {
            self.controls.push(Control {
                key,
                name: button.name,
                remark: None,
                rect,
                behaviour: Behaviour::Press(button.action),
                shortcut: Some(button.shortcut),
            });
        }
    }

    fn round_parts(&self, key: Key, mut area: Rect, button: &ToolButton<A>) -> Vec<Node> {
        let (is_lit, is_pressed) = (self.is_lit(key), self.is_pressed(key));
        let is_roomy = area.height() >= DIAMETER + 44.0;
        let cap = area.take_bottom(if is_roomy { 20.0 } else { 17.0 }, 0.0);
        let line = area.take_bottom(if is_roomy { 22.0 } else { 18.0 }, 4.0);
        let radius = ((area.width() - 8.0).min(area.height()).min(DIAMETER) / 2.0).floor();
        let opacity = if button.is_enabled { 1.0 } else { 0.4 };
        let icon = button.icon.figure(radius * 0.94, Paint::SlipInk);
        let face = Node::figure(key.part("face"), face(radius))
            .attention(is_pressed, is_lit)
            .nudged(Vec2::Y * if is_pressed { 2.0 } else { 0.0 })
            .opacity(if button.is_enabled { 1.0 } else { 0.55 })
            .glide(Motion::Hover)
            .child(Node::figure(key.part("icon"), icon).opacity(opacity));
        let ring =
            Figure::new([Outline::circle(Vec2::ZERO, radius + 3.0).stroke(Paint::Accent, 2.2)]);
        let seat = Node::figure(key.part("seat"), seat(radius))
            .at(vec2(area.centre().x, area.max.y - radius))
            .snapped()
            .child(Node::figure(key.part("ring"), ring).visible(is_lit).glide(Motion::Hover))
            .child(face);
        let name = label(&button.name, if is_roomy { 17.0 } else { 14.0 }).bold().centred();
        let name = name.fitted(line.width() - 4.0).node(key.part("text"), line);
        let words = [name].into_iter().chain(self.key_of(key, button, cap.centre()));
        [seat].into_iter().chain(words.map(|it| it.opacity(opacity))).collect()
    }

    fn quiet_parts(&self, key: Key, mut area: Rect, button: &ToolButton<A>) -> Vec<Node> {
        // In a row with round buttons, this height brings the name level with theirs.
        let mut block = area.take_bottom((area.height() * 0.18 + 40.0).max(54.0), 0.0);
        let glow = Outline::Box(block, Corner::Panel(-2.0));
        let glow = [glow.clone().fill(Paint::Text).alpha(0.08), glow.stroke(Paint::Accent, 1.4)];
        let glow = Node::figure(key.part("ring"), Figure::new(glow)).visible(self.is_lit(key));
        let top = block.take_top(24.0, -2.0).centre();
        // The icon and the key stand side by side, further apart if the key has a long name.
        let shift = match self.keymap.cap(button.shortcut) {
            Cap::Nothing => Vec2::ZERO,
            Cap::Key(KeyName::Character(_) | KeyName::Arrow(_)) => Vec2::X * 9.0,
            Cap::Pad(_) => Vec2::X * 11.0,
            Cap::Key(_) => Vec2::X * 16.0,
        };
        let icon = Node::figure(key.part("icon"), button.icon.figure(18.0, Paint::Accent));
        let name = label(&button.name, 13.0).centred().wrapped(Align::Start);
        let parts = [icon.at(top - shift).snapped(), name.node(key.part("text"), block)]
            .into_iter()
            .chain(self.key_of(key, button, top + shift * 1.15));
        let body = Node::group(key.part("body"))
            .nudged(Vec2::Y * if self.is_pressed(key) { 2.0 } else { 0.0 })
            .opacity(if button.is_enabled { 1.0 } else { 0.4 })
            .children(parts);
        vec![glow.glide(Motion::Hover), body]
    }

    fn key_of(&self, key: Key, button: &ToolButton<A>, centre: Vec2) -> Option<Node> {
        let (cap, mut room) = (self.keymap.cap(button.shortcut), Rect::sized(vec2(90.0, 20.0)));
        Some(self.keycap(key.part("key"), cap, &mut room, CapStyle::Bare)?.at(centre))
    }
}

/// Draws the brass ring in which a round button sits.
fn seat(radius: f32) -> Figure {
    let disc = |down: f32, radius| Outline::circle(Vec2::Y * down, radius);
    let layers = [
        disc(5.0, radius).soft(Paint::Shadow, 6.0),
        disc(3.0, radius).fill(Paint::Brass),
        disc(3.0, radius).fill(Paint::Shadow).alpha(0.6),
        disc(0.0, radius).fill(Paint::Brass).made_of(Material::Panel),
        disc(0.0, radius * 0.85).fill(Paint::Shadow),
    ];
    Figure::replaceable(Art::RoundButtonSeat, icons::square(2.0 * radius), Paint::Brass, layers)
}

/// Draws the part of a round button that is pressed.
fn face(seat_radius: f32) -> Figure {
    let radius = seat_radius * 0.8;
    let disc = |down: f32, share: f32| Outline::circle(Vec2::Y * down * radius, radius * share);
    let layers = [
        disc(0.02, 1.0).fill(Paint::Slip),
        disc(0.02, 1.0).fill(Paint::Shadow).alpha(0.4),
        disc(-0.05, 0.96).fill(Paint::Slip),
        disc(-0.05, 0.94).stroke(Paint::Eye, 1.0).alpha(0.3),
        disc(-0.2, 0.46).soft(Paint::Eye, radius * 0.32).alpha(0.22),
    ];
    Figure::replaceable(Art::RoundButton, icons::square(2.0 * radius), Paint::Slip, layers)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{
        locale::{Device, Language, Localizer},
        scene::Property,
        ui::Focus,
    };

    #[test]
    fn an_icon_leaves_the_middle_only_to_make_room_for_a_key() {
        let (focus, words) = (Focus::default(), Localizer::new(Language::ENGLISH));
        let places = [Device::Touch, Device::Keyboard].map(|device| {
            let (key, mut form) = (Key::new("tool"), Form::new(Key::new("form"), &focus, &words));
            form.keymap.device = device;
            let button = ToolButton {
                name: "Restart".into(),
                icon: Icon::Restart,
                shortcut: KeyName::Character('R'),
                action: (),
                is_enabled: true,
                is_prominent: false,
            };
            form.tool_button(key, Rect::sized(vec2(80.0, 60.0)), button);
            form.nodes[0].find(key.part("icon")).unwrap().pose.get(Property::Position).x
        });
        assert_eq!(places, [40.0, 31.0]);
    }
}
