//! The next medal beside the board, and the moment at which it or the player's best is passed.

use glam::{Vec2, vec2};

use crate::{
    engine::{
        locale::Localizer,
        scene::{Key, Node, Paint, Rect, Sound, grouped_digits},
        timeline::Gear,
        ui::{Split, icons, label, meter, panel},
    },
    play::{
        celebration, effects,
        hud::share,
        medals::{medal_figure, metal},
        session::Status,
        tray::Tray,
        view::effect_key,
    },
    rules::{MedalTargets, Progress},
    screens::stakes::{Milestone, Stakes},
};

pub const HEIGHT: f32 = 88.0;
const CARD: Key = Key::new("next-medal");
const FACE: Key = CARD.part("face");
/// This node covers the card. It is invisible until a medal or the best result is passed.
const NEWS: Key = CARD.part("news");
const TROPHY: Key = NEWS.part("trophy");

/// Returns what a target asks for, such as "within 89 moves".
pub fn target_text(target: Progress, words: &Localizer) -> String {
    match target {
        Progress::Moves(MedalTargets::ANY_SOLUTION) => words.get("medal-any-solution"),
        Progress::Moves(moves) => words.count("medal-within", moves),
        Progress::Stage(stage) => words.count("medal-clear-stage", stage),
        Progress::Score(0) => words.get("medal-any-win"),
        Progress::Score(score) => words.with("medal-at", [("n", grouped_digits(score).into())]),
    }
}

/// Returns a card, or one line where there is little room, or `None` if no medal can be won.
pub fn node(
    rect: Rect,
    stakes: Stakes,
    status: Status,
    passed: Option<Milestone>,
    words: &Localizer,
) -> Option<Node> {
    let targets = stakes.targets.filter(|_| stakes.are_open(status))?;
    let next = stakes.next(status);
    // With nothing more to be won in this run, the card shows the medal that is held.
    let medal = next.map(|(medal, _)| medal).or(stakes.held(status))?;
    let target = targets.target(medal);
    let detail = match next {
        Some(_) => target_text(target, words),
        None if !targets.is_for_any_solution(medal) => words.get("medal-won"),
        None if status.secured.is_none() => words.get("medal-solved-before"),
        None => String::new(),
    };
    let (name, mut inside) = (words.get(targets.name_of(medal)), Rect::sized(rect.size()));
    let is_card = rect.height() >= HEIGHT;
    let token = |size, at| Node::figure(CARD.part("medal"), medal_figure(medal, true, size)).at(at);
    let face = if is_card {
        inside = inside.inset(18.0, 12.0);
        let heading = words.get(if next.is_some() { "hud-next-medal" } else { "hud-medal" });
        let heading = label(heading, 13.0).bold().quiet().tracked(0.07);
        let heading = heading.node(CARD.part("heading"), inside.take_top(18.0, 4.0));
        let token = token(40.0, inside.take_left(40.0, 10.0).centre());
        let track = inside.take_bottom(5.0, 4.0).moved(vec2(0.0, -3.0));
        let reached = match (next, status.secured.or(status.progress)) {
            (None, _) => 1.0,
            (_, Some(Progress::Stage(_))) if status.secured.is_none() => 0.0,
            _ if target.number() == 0 || targets.is_for_any_solution(medal) => 0.0,
            (_, figure) => share(figure.map_or(0, Progress::number), target.number()),
        };
        let name = label(name, 17.0).bold().node(CARD.part("name"), inside.take_left(60.0, 2.0));
        Node::figure(FACE, panel(rect.size(), Paint::Panel))
            .children([heading, token, name])
            .child(label(detail, 14.0).quiet().right().node(CARD.part("target"), inside))
            .children(meter(CARD, track, reached, metal(medal)))
    } else {
        let token = token(20.0, inside.take_right(20.0, 6.0).centre());
        let line = label(format!("{name} {detail}"), 14.0).accent().right();
        Node::group(FACE).child(token).child(line.node(CARD.part("target"), inside))
    };
    let news = passed.map(|passed| news(rect.size(), passed, targets, words));
    Some(Node::group(CARD).at(rect.min).snapped().child(face).children(news))
}

fn news(size: Vec2, passed: Milestone, targets: MedalTargets, words: &Localizer) -> Node {
    let across = size.y * 0.74;
    let (figure, text) = match passed {
        Milestone::Medal(medal) => (
            medal_figure(medal, true, across),
            words.get(&format!("{}-won", targets.name_of(medal))),
        ),
        Milestone::Best => (icons::star(across, true), words.get("new-best")),
    };
    let mut inside = Rect::sized(size).inset(size.y * 0.14, 0.0);
    let trophy = Node::figure(TROPHY, figure).at(inside.take_left(across, 10.0).centre());
    let text = label(text, (size.y * 0.7).min(22.0)).heavy().accent();
    Node::figure(NEWS, panel(size, Paint::Dialog))
        .opacity(0.0)
        .order(1)
        .child(text.node(NEWS.part("text"), inside))
        .child(trophy.child(Node::group(TROPHY.part("sparks")).unit(48.0)))
}

pub fn celebrate(passed: Milestone, tray: Tray) -> Gear {
    let (paint, rise) = match passed {
        Milestone::Medal(medal) => (metal(medal), 1 + medal as u8 * 2),
        Milestone::Best => (Paint::Accent, 2),
    };

    let fanfare = [0, 2, 5].map(|step| Gear::cue(Sound::Chime.raised(rise + step)));
    Gear::parallel([
        effects::hold_opacity(NEWS, 1.0, 2.2),
        effects::hold_opacity(FACE, 0.0, 2.2),
        effects::pop_in(TROPHY).then(effects::flash(TROPHY, 0.5)),
        effects::sparks(TROPHY.part("sparks"), effect_key(), Vec2::ZERO, 1.8, 20),
        celebration::light_frame(tray, paint),
        Gear::stagger(0.09, fanfare),
    ])
    .in_background()
}
