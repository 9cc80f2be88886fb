//! The secret drawer that slides out of the board, and what is written in it.

use glam::{Vec2, vec2};

use super::{Action, Layout, RunResult, layout::FRONT, opening, verdict::Verdict};
use crate::{
    engine::{
        scene::{
            Align, Content, Corner, Figure, Key, Material, Motion, Node, Outline, Paint, Property,
            Rect, Sound,
        },
        timeline::{Gear, Tween},
        ui::{Form, Label, Split, cabinet, label},
    },
    play::screen::Context,
};

/// This group follows the board's edge, and hides whatever has not yet come out of it.
const MOUTH: Key = Key::new("result-mouth");
const DRAWER: Key = Key::new("result-drawer");
const SIDE: f32 = 16.0;
const LINE: f32 = 24.0;

pub fn add(result: &RunResult, layout: &Layout, cx: &Context, form: &mut Form<Action>) {
    let (verdict, words, finale) = (&result.verdict, &cx.words, result.finale.as_ref());
    let lining = layout.drawer.inset(0.0, SIDE);
    let of_course = cx.course_of(&result.setup).and_then(|course| course.lining(&result.setup));
    let silk = of_course.unwrap_or(if finale.is_some() { Paint::Silk } else { Paint::ThirdSilk });
    let mut drawer = Node::group(DRAWER).child(cabinet::silk(DRAWER.part("lining"), lining, silk));

    let is_roomy = lining.height() > 380.0;
    let mut area = lining.inset(if is_roomy { 28.0 } else { 22.0 }, 8.0);
    let mut line = |name, label: Label, place| {
        drawer.children.push(label.centred().node(DRAWER.part(name), place));
    };
    let title = label(verdict.title(words), if is_roomy { 32.0 } else { 26.0 }).heavy();
    line("title", title, area.take_top(if is_roomy { 48.0 } else { 36.0 }, 0.0));
    // The slip has room for one line, and the way to the next medal comes first.
    let (target, remark) = (verdict.next_target(words), verdict.summary.remark.clone());
    let (outlook, remark) = if target.is_some() { (target, remark) } else { (remark, None) };
    if let Some(race) = &result.race {
        line("race", label(race, 19.0).heavy().accent(), area.take_top(LINE + 2.0, 0.0));
    }
    if let Some(finale) = finale {
        line("remark", label(&finale.caption, 17.0).bold().accent(), area.take_top(LINE, 0.0));
    } else if let Some(remark) = remark {
        line("remark", label(remark, 15.0).quiet(), area.take_top(LINE - 4.0, 0.0));
    }
    let field = result.name_prompt.as_ref().map(|prompt| (prompt, area.take_bottom(44.0, 4.0)));
    if verdict.is_ranked() {
        let standing = label(verdict.standing_text(words).unwrap_or_default(), 16.0).bold();
        line("standing", standing, area.take_bottom(LINE, 6.0));
    } else {
        area.max.y -= 12.0;
    }
    let slip = slip(area.take_bottom(if is_roomy { 88.0 } else { 64.0 }, 8.0), verdict, outlook);

    let size = (area.height() - 6.0).min(232.0);
    // The light round the prize must not spill over the drawer's sides.
    let inside = Node::group(DRAWER.part("inside"))
        .clipped(lining)
        .children(finale.map(|it| it.node(area.centre(), size)))
        .child(verdict.prize().node(area.centre(), size));
    drawer.children.push(inside);
    drawer.children.push(slip);
    if let Some((prompt, place)) = field {
        prompt.add(cx, form, place, Action::TypeName);
        drawer.children.extend(form.nodes.pop());
    }
    drawer.children.extend(woodwork(layout));

    let mut outside = cx.viewport.whole();
    outside.min.x = layout.drawer.min.x;
    // The drawer goes first, so that a screen reader begins with its title.
    form.nodes.insert(0, Node::group(MOUTH).clipped(outside).child(drawer));
}

/// Draws the sides, the inlaid front and its knob.
fn woodwork(layout: &Layout) -> Vec<Node> {
    let whole = layout.drawer;
    let sides = [{ whole }.take_top(SIDE, 0.0), { whole }.take_bottom(SIDE, 0.0)];
    let front = Rect::new(whole.max.x, whole.min.y - 10.0, 26.0, whole.height() + 20.0);
    let brass =
        |rect| Outline::Box(rect, Corner::ROUND).fill(Paint::Brass).made_of(Material::Panel);
    let knob = [Rect::new(-4.0, -5.0, 16.0, 10.0), Rect::new(6.0, -17.0, 13.0, 34.0)].map(brass);
    let knob = Node::figure(DRAWER.part("knob"), Figure::new(knob));
    let depth = Rect::new(whole.min.x, sides[0].max.y, whole.width(), 5.0);
    let back = { whole }.take_left(10.0, 0.0);
    let mut nodes = vec![
        Node::new(DRAWER.part("depth"), Content::SolidRect(depth, Paint::Shadow)).opacity(0.5),
    ];
    nodes.extend((!layout.is_in_board).then(|| cabinet::rail(DRAWER.part("back"), back)));
    nodes.extend([
        cabinet::rail(DRAWER.part("side").at(0), sides[0]),
        cabinet::rail(DRAWER.part("side").at(1), sides[1]),
        knob.at(vec2(front.max.x, front.centre().y)).snapped(),
        cabinet::front(DRAWER.part("front"), front),
        cabinet::marquetry(DRAWER.part("inlay"), front.inset(7.0, 12.0)),
    ]);
    nodes
}

/// Draws the run's chief figure on the left, and its other figures over the outlook on the right.
fn slip(place: Rect, verdict: &Verdict, outlook: Option<String>) -> Node {
    let key = DRAWER.part("slip");
    let mut inside =
        Rect::sized(place.size()).inset(14.0, if place.height() > 80.0 { 9.0 } else { 6.0 });
    let mut figures = verdict.summary.figures.iter();
    let chief = figures.next();
    let others = Vec::from_iter(figures.map(|(name, value)| format!("{name}  {value}")));
    let mut parts = Vec::new();
    let mut left = inside;
    if !others.is_empty() || outlook.is_some() {
        left = inside.take_left(inside.width() * 0.38, 10.0);
        let rule = Content::SolidRect(inside.take_left(1.0, 12.0).inset(0.0, 8.0), Paint::SlipInk);
        parts.push(Node::new(key.part("rule"), rule).opacity(0.45));
    }
    if let Some((name, value)) = chief {
        let name = label(name, 12.0).bold().tracked(0.07).paint(Paint::SlipInk).centred();
        parts.push(name.node(key.part("name"), left.take_bottom(16.0, 0.0)));
        let size = (left.height() / 1.1).min(left.width() / (0.62 * value.chars().count() as f32));
        let value = label(value, size.floor()).heavy().paint(Paint::SlipInk).centred();
        parts.push(value.node(key.part("value"), left));
    }
    if !others.is_empty() {
        let (size, height) = if outlook.is_some() { (14.0, 20.0) } else { (20.0, inside.height()) };
        let others = label(others.join("   "), size).bold().paint(Paint::SlipInk);
        parts.push(others.node(key.part("others"), inside.take_top(height, 0.0)));
    }
    parts.extend(outlook.map(|outlook| {
        let size = if inside.height() > 44.0 { 17.0 } else { 14.0 };
        let outlook = label(outlook, size).bold().paint(Paint::SlipAccent);
        outlook.wrapped(Align::Centre).node(key.part("outlook"), inside)
    }));
    cabinet::washi(key, place).children(parts)
}

/// Slides the drawer out of the board, while the board's edge moves aside from `edge`.
pub fn sliding_out(layout: &Layout, edge: f32) -> Gear {
    let from = |key, x: f32| opening(key, Property::Nudge).starting(Vec2::X * x);
    Gear::cue(Sound::Drawer)
        .and(from(MOUTH, edge - layout.drawer.min.x))
        .and(from(DRAWER, -layout.drawer.width() - FRONT))
}

pub fn jolt() -> Gear {
    let dip = Tween::new(DRAWER, Property::Position, Motion::Shake).shake(vec2(0.0, 5.0));
    dip.gear().ornamental()
}
