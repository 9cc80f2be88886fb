//! A fitted slot in a drawer's lining, which holds a miniature of something to play.

use glam::{Vec2, vec2};

use super::InProgress;
use crate::{
    engine::{
        scene::{Align, Corner, Figure, Key, Motion, Node, Outline, Paint, Rect},
        ui::{Behaviour, Button, Form, KeyName, Split, Viewport, cabinet, label},
    },
    play::{Thumbnail, medals::medal_figure, screen::Context},
    rules::Medal,
};

/// The gap between a miniature and the edge of its hollow.
const CLEARANCE: f32 = 8.0;
/// The height of a button that has two lines. One with a single line is as tall as `SHORT_BUTTON`.
const BUTTON: f32 = 54.0;
const SHORT_BUTTON: f32 = 44.0;
/// A slot that is wide, and taller than this, is alone in its drawer.
const LONE_HEIGHT: f32 = 320.0;
/// A tilted picture is filtered, so it is drawn this much finer to stay sharp.
const FINENESS: f32 = 1.4;
/// The most by which a miniature grows when it is lifted, as a share of its size and in points.
const GROWTH: (f32, f32) = (0.12, 22.0);

pub enum Miniature<'a> {
    Board(&'a Thumbnail),
    /// A square piece, one unit across.
    Piece(Figure),
}

/// What the paper label of a slot says.
pub enum Caption {
    None,
    /// A small tag with a number, and a few more words if there is room. The slot's button takes
    /// the tag's place.
    Number(u32, Option<String>),
    /// A label with the slot's name, a description, and a line that tells how the player has done.
    Card {
        description: String,
        is_wordy: bool,
        status: Option<String>,
    },
}

pub struct Slot<'a> {
    pub name: String,
    /// The slot stays empty until its miniature is ready.
    pub miniature: Option<Miniature<'a>>,
    pub caption: Caption,
    pub medal: Option<Medal>,
    pub in_progress: Option<InProgress>,
    /// The words on the button that the slot carries while it has the focus, or is alone.
    pub button: String,
    /// A smaller second line for that button.
    pub detail: Option<String>,
    pub lining: Paint,
}

/// How a slot's area is shared out.
struct Places {
    /// The room for the miniature and its hollow.
    room: Rect,
    label: Rect,
    /// The row for the button, or `None` if it has no room of its own and overlaps the miniature.
    button: Option<Rect>,
}

impl Slot<'_> {
    /// Adds the slot as one control, which fills `rect`.
    pub fn add<A>(self, form: &mut Form<A>, cx: &Context, key: Key, rect: Rect, action: A) {
        let (own, is_focused) = (Rect::sized(rect.size()), form.has_focus(key));
        let Places { room, label, button } = self.divide(own);
        let unit = cx.viewport.unit;
        let size = match &self.miniature {
            Some(Miniature::Board(board)) => board.size_in(room.size() - 2.0 * CLEARANCE, unit),
            _ => Vec2::splat(room.size().min_element() - 2.0 * CLEARANCE),
        };
        let picture = Rect::around(room.centre(), size);
        let hollow = cabinet::slot(key.part("hollow"), picture.grown(CLEARANCE), self.lining);
        let is_covered = is_focused && matches!(self.caption, Caption::Number(..));
        let mut node = Node::group(key)
            .at(rect.min)
            .hit_area(own)
            .sharp_up_to(FINENESS)
            .order(is_focused.into())
            .children(self.miniature.is_some().then_some(hollow))
            .children(self.label(key.part("label"), label).map(|label| label.visible(!is_covered)))
            .child(self.lifted(key, picture, is_focused && !form.is_pressed(key), unit));
        if is_focused || is_alone(own) {
            node = node.child(self.button(form, key, own, picture, button));
        }
        form.operate(node, self.name, rect, Behaviour::Press(action));
        form.opens_from(key.part("miniature"));
    }

    fn divide(&self, own: Rect) -> Places {
        let (mut room, mut button) = (own.inset((own.width() * 0.05).max(6.0), 4.0), None);
        let label = match &self.caption {
            Caption::None => Rect::EMPTY,
            Caption::Number(..) => {
                let tag = room.take_bottom(26.0, 6.0).moved(vec2(0.0, -4.0));
                button = Some(Rect::around(tag.centre() - vec2(0.0, 3.0), own.size()));
                tag
            }
            Caption::Card { is_wordy, status, .. } => {
                let description = if *is_wordy { 48.0 } else { 19.0 };
                let height = 38.0 + description + if status.is_some() { 19.0 } else { 0.0 };
                let is_row = own.width() > own.height() * 1.45;
                let mut column = match is_row {
                    // A slot that has the drawer to itself gives most of it to the miniature.
                    true if is_alone(own) => {
                        let column = room.take_right(330.0, 36.0);
                        Rect::around(column.centre(), vec2(330.0, height + SHORT_BUTTON + 26.0))
                    }
                    true => room.take_right(room.width() - room.height().min(170.0) - 8.0, 8.0),
                    false => room,
                };
                if column.height() - height > if is_row { SHORT_BUTTON } else { 260.0 } {
                    button = Some(column.take_bottom(SHORT_BUTTON, 2.0));
                }
                if !is_row {
                    room = column;
                    column = room.take_bottom(height, 10.0);
                }
                Rect::around(column.centre(), column.size().min(vec2(330.0, height)))
            }
        };
        Places { room, label, button }
    }

    /// Returns the miniature with its medal and ribbon, which rise together out of the hollow.
    fn lifted(&self, key: Key, picture: Rect, is_lifted: bool, unit: f32) -> Node {
        let own = Rect::centred(picture.size());
        let scale = 1.0 + GROWTH.0.min(GROWTH.1 / own.height());
        let glow = Figure::new([
            Outline::Box(own.grown(12.0), Corner::Panel(10.0)).soft(Paint::Accent, 20.0).alpha(0.8),
            // This keeps the glow from showing through a translucent board.
            Outline::Box(own, Corner::Panel(-3.0)).fill(Paint::Well),
            Outline::Box(own.grown(1.5), Corner::Panel(-3.0)).stroke(Paint::Accent, 3.6),
        ]);
        let glow = Node::figure(key.part("glow"), glow).visible(is_lifted).glide(Motion::Hover);
        let miniature = self.miniature.as_ref().map(|miniature| match miniature {
            Miniature::Board(board) => board.node(key.part("board"), own.grown(0.25), unit),
            Miniature::Piece(figure) => {
                Node::figure(key.part("piece"), figure.clone()).unit(own.width())
            }
        });
        let medal = self.medal.map(|medal| {
            let size = (own.size().min_element() * 0.38).clamp(26.0, 64.0).round();
            Node::figure(key.part("medal"), medal_figure(medal, true, size))
                .at(own.max - size * vec2(0.2, 0.42))
        });
        Node::group(key.part("lift"))
            .at(picture.centre())
            .nudged(vec2(0.0, if is_lifted { -8.0 } else { 0.0 }))
            .scaled(if is_lifted { scale } else { 1.0 })
            .attention(false, is_lifted)
            .glide(Motion::Hover)
            .children(miniature.is_some().then_some(glow))
            .child(Node::group(key.part("miniature")).children(miniature))
            .children(self.in_progress.as_ref().map(|run| run.ribbon(key, own)))
            .children(medal)
    }

    fn label(&self, key: Key, place: Rect) -> Option<Node> {
        let ink = |text: &str, size| label(text, size).paint(Paint::SlipInk);
        match &self.caption {
            Caption::None => None,
            Caption::Number(number, note) => {
                let saved = self.in_progress.as_ref().map(|run| &run.short_text);
                let note = match (note, saved) {
                    _ if place.width() < 140.0 => None,
                    (Some(name), _) => Some(ink(name, 14.0)),
                    (None, saved) => saved.map(|it| ink(it, 14.0).bold().paint(Paint::SlipAccent)),
                };
                let width = if note.is_some() { place.width().min(166.0) } else { 52.0 };
                let tag = Rect::around(place.centre(), vec2(width, place.height()));
                let mut line = Rect::sized(tag.size()).inset(6.0, 0.0);
                let digits = if note.is_some() { line.take_left(34.0, 2.0) } else { line };
                let number = ink(&number.to_string(), 18.0).bold().centred();
                let paper = cabinet::washi(key, tag).child(number.node(key.part("number"), digits));
                Some(paper.children(note.map(|note| note.centred().node(key.part("note"), line))))
            }
            Caption::Card { description, is_wordy, status } => {
                let mut lines = Rect::sized(place.size()).inset(9.0, 5.0);
                // Text cannot be measured here, so a long name is known by its number of letters.
                let size = if *is_wordy { 22.0 } else { 17.0 };
                let is_long = self.name.chars().count() as f32 * size * 0.48 > lines.width();
                let name = match is_long {
                    true => ink(&self.name, 12.5).bold().wrapped(Align::Centre),
                    false => ink(&self.name, size).heavy(),
                };
                let name = name.centred().node(key.part("name"), lines.take_top(28.0, 0.0));
                let status = status.as_ref().map(|status| {
                    let status = label(status, 14.0).bold().centred().paint(Paint::SlipAccent);
                    status.node(key.part("status"), lines.take_bottom(19.0, 0.0))
                });
                let description = ink(description, 14.0).centred();
                let description =
                    if *is_wordy { description.wrapped(Align::Centre) } else { description };
                let description = description.node(key.part("description"), lines);
                Some(cabinet::washi(key, place).children([name, description]).children(status))
            }
        }
    }

    /// Returns the gold button. It only shows what pressing the slot does, and is no control itself.
    fn button<A>(
        &self,
        form: &Form<A>,
        slot: Key,
        own: Rect,
        picture: Rect,
        row: Option<Rect>,
    ) -> Node {
        let key = slot.part("button");
        let widest = row.map_or((picture.width() + 40.0).max(104.0), |row| row.width().min(196.0));
        let height = if self.detail.is_some() { BUTTON } else { SHORT_BUTTON };
        let size = vec2(widest.min(own.width()), (own.height() * 0.28).clamp(30.0, height)).round();
        let mut button = Button::new(self.button.clone(), ())
            .primary(true)
            .showing((size.x >= 150.0 && form.has_focus(slot)).then_some(KeyName::Enter));
        if let Some(detail) = self.detail.clone().filter(|_| size.y >= BUTTON && size.x >= 150.0) {
            button = button.detail(detail);
        }
        Node::group(key)
            .at(row.map_or(vec2(picture.centre().x, picture.max.y - 6.0), Rect::centre))
            .child(form.picture_of_button(key.part("plate"), Rect::centred(size), &button))
    }
}

fn is_alone(slot: Rect) -> bool {
    slot.height() > LONE_HEIGHT && slot.width() > slot.height() * 1.45
}

/// Returns places for `count` slots with cards. A tall window gets a list, and a wide window gets
/// the number of columns that makes the slots largest.
pub fn places(area: Rect, count: usize, viewport: Viewport) -> Vec<Rect> {
    const GAP: f32 = 8.0;
    const ASPECT: f32 = 0.8;
    let rows = |columns: usize| count.div_ceil(columns);
    if count == 1 {
        let largest = viewport.pick(vec2(940.0, 500.0), vec2(440.0, 600.0));
        return vec![Rect::around(area.centre(), area.size().min(largest))];
    }
    if !viewport.is_wide {
        let columns = if count > 5 { 2 } else { 1 };
        let height = area.height().min(rows(columns) as f32 * 200.0);
        return Rect::around(area.centre(), vec2(area.width(), height)).grid(
            columns,
            rows(columns),
            2.0,
        );
    }
    let cell =
        |columns: usize| (area.size() + GAP) / vec2(columns as f32, rows(columns) as f32) - GAP;
    let roominess =
        |&columns: &usize| (cell(columns).x.min(cell(columns).y * ASPECT) * 100.0) as i32;
    let columns = (1..=count)
        .max_by_key(|columns| (roominess(columns), count.is_multiple_of(*columns)))
        .unwrap_or(1);
    let size = cell(columns).min(vec2(370.0, 490.0));
    let all = (size + GAP) * vec2(columns as f32, rows(columns) as f32) - GAP;
    Rect::around(area.centre(), all).grid(columns, rows(columns), GAP)
}
