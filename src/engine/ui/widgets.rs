//! Cards, sliders, choices and text fields.

use std::rc::Rc;

use glam::{Vec2, vec2};

use super::{
    Arrow, Behaviour, Control, Form, Split, button::Face, cabinet, icons, label,
    plates::skinned_panel,
};
use crate::engine::scene::{
    Art, Corner, Figure, Key, Motion, Node, Outline, Paint, Property, Rect,
};

pub(super) const PADDING: f32 = 20.0;

/// Draws a track, and a bar that fills `share` of it, from 0 to 1.
pub fn meter(key: Key, track: Rect, share: f32, paint: Paint) -> [Node; 2] {
    let [empty, full] = gauge_bars(track, paint);
    let mut filled = track.grown(2.0);
    filled.max.x = track.min.x + track.width() * share;
    [Node::figure(key.part("track"), empty), Node::figure(key.part("meter"), full).clipped(filled)]
}

/// Draws a gauge's empty track, and the bar that covers it when it is full.
pub fn gauge_bars(track: Rect, paint: Paint) -> [Figure; 2] {
    [(Art::GaugeTrack, Paint::PanelEdge), (Art::GaugeFill, paint)].map(|(art, paint)| {
        Figure::replaceable(art, track, paint, [Outline::Box(track, Corner::ROUND).fill(paint)])
    })
}

/// Draws the ring round a focused plate whose top left is at the origin.
pub fn focus_ring(size: Vec2, outside: bool) -> Figure {
    let by = if outside { 4.0 } else { -0.5 };
    let ring = Outline::Box(Rect::sized(size.round()).grown(by), Corner::Panel(by));
    Figure::new([ring.stroke(Paint::Accent, 2.2)])
}

impl<A> Form<'_, A> {
    /// Adds a plate that rises when it is lit. Its `parts` are placed from its top left.
    pub fn card(&mut self, key: Key, rect: Rect, name: String, action: A, parts: Vec<Node>) {
        let rise = if self.is_lit(key) && !self.focus.is_pressed(key) {
            (rect.height() * 0.025).min(10.0)
        } else {
            0.0
        };
        let mut node = self.plate(key, rect, Face::Wood, parts);
        node.children[0].pose.set(Property::Nudge, vec2(0.0, -rise));
        self.operate(node, name, rect, Behaviour::Press(action));
    }

    /// Whether Space and Enter would operate the control, even if the pointer has left it.
    pub fn has_focus(&self, key: Key) -> bool {
        self.focus.focused() == Some(key)
    }

    /// Adds a square button that shows an arrow.
    pub fn arrow_button(&mut self, key: Key, rect: Rect, arrow: Arrow, behaviour: Behaviour<A>) {
        let icon = icons::chevron(arrow, rect.size().min_element() * 0.32, Paint::Text);
        let icon = Node::figure(key.part("icon"), icon).at(rect.size() / 2.0).snapped();
        let name =
            self.words.get(["arrow-up", "arrow-down", "arrow-left", "arrow-right"][arrow as usize]);
        self.operate(self.plate(key, rect, Face::Wood, vec![icon]), name, rect, behaviour);
    }

    pub fn slider(
        &mut self,
        key: Key,
        rect: Rect,
        name: String,
        value: f32,
        set: impl Fn(f32) -> A + 'static,
    ) {
        self.slider_reading(key, rect, [name, format!("{:.0}%", value * 100.0)], value, set);
    }

    /// Adds a slider that shows `reading` in place of a percentage.
    pub fn slider_reading(
        &mut self,
        key: Key,
        rect: Rect,
        [name, reading]: [String; 2],
        value: f32,
        set: impl Fn(f32) -> A + 'static,
    ) {
        let (title, mut inside) = row(key, rect, &name);
        let percent = label(reading, 16.0).bold().right();
        let percent = percent.node(key.part("percent"), inside.take_right(50.0, 16.0));
        self.track(key, rect, (name, value), inside, vec![title, percent], Rc::new(set));
    }

    /// Adds a slider that shows neither its name nor a percentage.
    pub fn scrubber(
        &mut self,
        key: Key,
        rect: Rect,
        name: String,
        value: f32,
        set: impl Fn(f32) -> A + 'static,
    ) {
        self.track(
            key,
            rect,
            (name, value),
            Rect::sized(rect.size()).inset(PADDING + 2.0, 0.0),
            Vec::new(),
            Rc::new(set),
        );
    }

    fn track(
        &mut self,
        key: Key,
        rect: Rect,
        (name, value): (String, f32),
        inside: Rect,
        mut parts: Vec<Node>,
        set: Rc<dyn Fn(f32) -> A>,
    ) {
        let track = Rect::around(inside.centre(), vec2(inside.width(), 6.0));
        let [empty, full] = gauge_bars(track, Paint::Accent);
        let knob_at = vec2(track.min.x + track.width() * value, track.centre().y);
        let knob = Figure::replaceable(
            Art::Knob,
            icons::square(24.0),
            Paint::Text,
            [
                Outline::circle(vec2(0.0, 2.0), 11.0).soft(Paint::Shadow, 4.0),
                Outline::circle(Vec2::ZERO, 10.0).fill(Paint::Text),
            ],
        );
        parts.extend([
            Node::figure(key.part("track"), empty),
            Node::figure(key.part("filled"), full)
                .clipped(Rect { min: Vec2::ZERO, max: vec2(knob_at.x, rect.height()) }),
            Node::figure(key.part("knob"), knob).at(knob_at).snapped(),
        ]);
        let behaviour = Behaviour::Slide { value, track: track.moved(rect.min), set };
        self.operate(self.plate(key, rect, Face::Wood, parts), name, rect, behaviour);
    }

    /// Adds a row that shows one of several values, with arrows to the previous and the next.
    pub fn choice(
        &mut self,
        key: Key,
        rect: Rect,
        name: String,
        value: String,
        [previous, next]: [A; 2],
    ) {
        let (title, mut inside) = row(key, rect, &name);
        let backwards = inside.moved(rect.min).grown(12.0).take_left(inside.width() / 2.0, 0.0);
        let arrow = |name, arrow, area: Rect| {
            Node::figure(key.part(name), icons::chevron(arrow, 12.0, Paint::TextQuiet))
                .at(area.centre())
                .snapped()
        };
        let parts = vec![
            title,
            arrow("previous", Arrow::Left, inside.take_left(12.0, 8.0)),
            arrow("next", Arrow::Right, inside.take_right(12.0, 8.0)),
            label(value, 17.0).bold().centred().node(key.part("value"), inside),
        ];
        self.operate(
            self.plate(key, rect, Face::Wood, parts),
            name,
            rect,
            Behaviour::Choose { previous, next, backwards },
        );
    }

    /// Adds a row that shows a value which is chosen on another screen.
    pub fn link(&mut self, key: Key, rect: Rect, name: String, value: String, action: A) {
        let (title, mut inside) = row(key, rect, &name);
        let arrow =
            Node::figure(key.part("next"), icons::chevron(Arrow::Right, 12.0, Paint::TextQuiet));
        let arrow = arrow.at(inside.take_right(12.0, 8.0).centre()).snapped();
        inside.min.x += 20.0;
        let parts =
            vec![title, arrow, label(value, 17.0).bold().centred().node(key.part("value"), inside)];
        self.operate(
            self.plate(key, rect, Face::Wood, parts),
            name,
            rect,
            Behaviour::Press(action),
        );
    }

    pub fn text_field(
        &mut self,
        key: Key,
        rect: Rect,
        [name, text, placeholder]: [String; 3],
        set: impl Fn(String) -> A + 'static,
    ) {
        let (title, inside) = row(key, rect, &name);
        let is_editing = self.focus.focused() == Some(key);
        let shown = match is_editing {
            true => label(format!("{text}{}|", self.focus.composing), 17.0).bold(),
            false if text.is_empty() => label(placeholder, 17.0).quiet(),
            false => label(text.clone(), 17.0).bold(),
        };
        let underline = Outline::Box(inside.inset(0.0, 9.0).take_bottom(1.5, 0.0), Corner::SHARP);
        let underline = Figure::new([underline.fill(if is_editing {
            Paint::Accent
        } else {
            Paint::PanelEdge
        })]);
        let parts = vec![
            title,
            Node::figure(key.part("line"), underline),
            shown.node(key.part("value"), inside.inset(4.0, 0.0)),
        ];
        self.operate(
            self.plate(key, rect, Face::Wood, parts),
            name,
            rect,
            Behaviour::Edit { text, set: Rc::new(set) },
        );
    }

    /// Adds `node` as a control. The node must already have its hit area.
    pub fn operate(&mut self, node: Node, name: String, rect: Rect, behaviour: Behaviour<A>) {
        self.controls.push(Control {
            key: node.key,
            name,
            remark: None,
            rect,
            behaviour,
            shortcut: None,
        });
        self.add(node);
    }

    /// Gives the control that was added last something more for a screen reader to say.
    pub fn remark(&mut self, remark: String) {
        if let Some(control) = self.controls.last_mut() {
            control.remark = Some(match control.remark.take() {
                Some(earlier) => format!("{earlier}, {remark}"),
                None => remark,
            });
        }
    }

    /// Draws a control's plate. The hit area stays still while the body reacts to the pointer.
    pub(super) fn plate(&self, key: Key, rect: Rect, face: Face, parts: Vec<Node>) -> Node {
        let is_pressed = self.focus.is_pressed(key);
        let ring = focus_ring(rect.size(), matches!(face, Face::Gold | Face::Paper));
        let plate = match face {
            Face::Wood => Some(skinned_panel(Art::Button, rect.size(), Paint::Panel)),
            Face::Gold => Some(skinned_panel(Art::MainButton, rect.size(), Paint::Accent)),
            Face::Paper => Some(cabinet::paper(rect.size())),
            Face::Bare => None,
        };
        let body = Node::group(key.part("body"))
            .attention(is_pressed, self.is_lit(key))
            .nudged(vec2(0.0, if is_pressed { 2.0 } else { 0.0 }))
            .glide(Motion::Hover)
            .snapped()
            .children(plate.map(|plate| {
                Node::figure(key.part("plate"), plate).shine(if is_pressed { 0.08 } else { 0.0 })
            }))
            .child(
                Node::figure(key.part("ring"), ring).visible(self.is_lit(key)).glide(Motion::Hover),
            )
            .children(parts);
        Node::group(key).at(rect.min).hit_area(Rect::sized(rect.size())).child(body)
    }
}

/// Returns the label of a setting's row, and the room that is left beside the label.
fn row(key: Key, rect: Rect, name: &str) -> (Node, Rect) {
    let mut inside = Rect::sized(rect.size()).inset(PADDING, 0.0);
    let title =
        if name.is_empty() { inside } else { inside.take_left(inside.width() * 0.42, 12.0) };
    (label(name, 17.0).node(key.part("name"), title), inside)
}
