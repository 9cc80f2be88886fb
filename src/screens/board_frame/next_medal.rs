//! The track of medals beside the board, and the moment at which a medal or the player's best is
//! passed.

use glam::Vec2;

use crate::{
    engine::{
        locale::Localizer,
        scene::{Art, Corner, Figure, Key, Motion, Node, Outline, Paint, Rect, Sound},
        timeline::Gear,
        ui::{Split, cabinet, icons, label, panel},
    },
    play::{
        celebration, effects,
        hud::share,
        medals::{medal_figure, metal},
        session::Status,
        tray::Tray,
        view::effect_key,
    },
    rules::{Medal, MedalTargets, Progress},
    screens::stakes::{Milestone, Stakes},
};

/// The preferred height of the track on a wing, in points.
pub const HEIGHT: f32 = 100.0;
const CARD: Key = Key::new("next-medal");
const FACE: Key = CARD.part("face");
/// This node covers the card. It is invisible until a medal or the best result is passed.
const NEWS: Key = CARD.part("news");
const TROPHY: Key = NEWS.part("trophy");

/// Returns what a medal takes, such as "Gold in 89 moves".
pub fn goal_text(targets: MedalTargets, medal: Medal, words: &Localizer) -> String {
    let name = ("medal", words.get(medal.message()).into());
    match targets.target(medal) {
        Progress::Moves(MedalTargets::ANY_SOLUTION) => words.get("medal-goal-solve"),
        Progress::Moves(moves) => words.with("medal-goal-moves", [name, ("n", moves.into())]),
        Progress::Stage(stage) => words.with("medal-goal-stage", [name, ("n", stage.into())]),
        Progress::Score(0) => words.with("medal-goal-win", [name]),
        Progress::Score(score) => {
            words.with("medal-goal-score", [name, ("score", words.number(score).into())])
        }
    }
}

/// A table's three medals, and how a run stands to them.
#[derive(Clone, Copy)]
pub struct MedalTrack {
    targets: MedalTargets,
    status: Status,
    held: Option<Medal>,
    next: Option<Medal>,
    passed: Option<Milestone>,
}

impl MedalTrack {
    /// Returns `None` if the run can win no medal.
    pub fn new(stakes: Stakes, status: Status, passed: Option<Milestone>) -> Option<Self> {
        let targets = stakes.targets.filter(|_| stakes.are_open(status))?;
        let next = stakes.next(status).map(|(medal, _)| medal);
        Some(Self { targets, status, held: stakes.held(status), next, passed })
    }

    pub fn gold_target(self) -> Progress {
        self.targets.target(Medal::Gold)
    }

    /// Returns the medals on a slip of paper, each above its target. The one to play for is the
    /// largest, those beyond it are faint, and those that the player holds are ticked.
    pub fn card(self, rect: Rect, words: &Localizer) -> Node {
        let mut inside = Rect::sized(rect.size()).inset(8.0, 7.0);
        let captions = inside.take_bottom(24.0, 0.0).grid(3, 1, 7.0);
        let places = inside.grid(3, 1, 7.0);
        let size = places[0].size().min_element().min(58.0).floor();
        let medal = |medal: Medal| {
            let (key, index) = (CARD.at(medal as usize), medal as usize);
            let (is_next, centre) = (self.next == Some(medal), places[index].centre());
            let is_beyond = Some(medal) > self.next.max(self.held);
            let token = Node::figure(key, medal_figure(medal, true, size))
                .at(centre)
                .scaled(if is_next { 1.0 } else { 0.74 })
                .opacity(if is_beyond { 0.5 } else { 1.0 })
                .glide(Motion::Swell);
            let scale = (captions[index].width() / 58.0).min(1.0);
            let caption = match is_next {
                true => {
                    label(self.caption(medal, words), 19.0 * scale).heavy().paint(Paint::SlipAccent)
                }
                false => {
                    label(self.caption(medal, words), 15.0 * scale).bold().paint(Paint::SlipInk)
                }
            };
            let caption = caption.centred().fitted(captions[index].width());
            let held = (Some(medal) <= self.held).then(|| {
                Node::figure(key.part("held"), tick()).at(centre + size * 0.26).unit(size * 0.36)
            });
            [token, caption.node(key.part("target"), captions[index])].into_iter().chain(held)
        };
        // The cord is drawn between the medals, so that it does not show through a faint one.
        let cord = |index: usize| {
            let ends = [places[index].centre(), places[index + 1].centre()];
            let cord = Rect::enclosing(ends).inset(size * 0.33, -1.25);
            let drawn = |paint| Outline::Box(cord, Corner::SHARP).fill(paint);
            let mut run = cord.grown(1.0);
            run.max.x = cord.min.x + cord.width() * self.way_to(Medal::ALL[index + 1]);
            let key = CARD.part("cord").at(index);
            [
                Node::figure(key, Figure::new([drawn(Paint::SlipInk).alpha(0.3)])),
                Node::figure(key.part("run"), Figure::new([drawn(Paint::SlipAccent)])).clipped(run),
            ]
        };
        let face = cabinet::washi(FACE, Rect::sized(rect.size()))
            .children((0..2).flat_map(cord))
            .children(Medal::ALL.into_iter().flat_map(medal));
        let spoken = self.summary(words).map_or(String::new(), |(_, line)| line);
        self.with_news(rect, face.spoken(spoken), words)
    }

    /// Returns the medal to play for, or else the one that is held, and a few words about it.
    fn summary(self, words: &Localizer) -> Option<(Medal, String)> {
        let medal = self.next.or(self.held)?;
        let line = match self.next {
            Some(_) => goal_text(self.targets, medal, words),
            None if !self.targets.is_for_any_solution(medal) => {
                words.with("medal-held", [("medal", words.get(medal.message()).into())])
            }
            None if self.status.secured.is_none() => words.get("medal-already-solved"),
            None => words.get("medal-solved"),
        };
        Some((medal, line))
    }

    /// Returns the summary as one line, for a window that has no room for the card.
    pub fn line(self, rect: Rect, words: &Localizer) -> Option<Node> {
        let ((medal, line), mut inside) = (self.summary(words)?, Rect::sized(rect.size()));
        let token = Node::figure(CARD.part("medal"), medal_figure(medal, true, 26.0));
        let token = token.at(inside.take_right(26.0, 6.0).centre());
        let line = label(line, 14.0).accent().right();
        let face = Node::group(FACE).child(token).child(line.node(CARD.part("target"), inside));
        Some(self.with_news(rect, face, words))
    }

    fn with_news(self, rect: Rect, face: Node, words: &Localizer) -> Node {
        let news = self.passed.map(|passed| news(rect.size(), passed, self.targets, words));
        Node::group(CARD).at(rect.min).snapped().child(face).children(news)
    }

    fn caption(self, medal: Medal, words: &Localizer) -> String {
        match self.targets.target(medal) {
            Progress::Moves(MedalTargets::ANY_SOLUTION) => words.get("medal-solved"),
            Progress::Score(0) => words.get("medal-track-win"),
            Progress::Stage(stage) if Some(medal) == self.next.or(self.held) => {
                words.count("medal-track-stage", stage)
            }
            target => words.number(target.number()),
        }
    }

    /// Returns how far this run has come from the medal below `medal`, from 0 to 1. Moves only ever
    /// lead away from a medal, so in a puzzle this is 0.
    fn way_to(self, medal: Medal) -> f32 {
        let reached = match self.status.secured.or(self.status.progress) {
            Some(Progress::Score(score)) => score,
            Some(Progress::Stage(stage)) if self.status.secured.is_some() => stage,
            _ => return 0.0,
        };
        let [from, to] = [Medal::ALL[medal as usize - 1], medal];
        let [from, to] = [from, to].map(|it| self.targets.target(it).number());
        share(reached.saturating_sub(from), to.saturating_sub(from))
    }
}

/// Draws a tick on a round stamp that is one unit across.
fn tick() -> Figure {
    let layers =
        [Outline::circle(Vec2::ZERO, 0.5).fill(Paint::Stamp), icons::tick(0.52, Paint::StampInk)];
    Figure::replaceable(Art::TickIcon, icons::square(1.0), Paint::Stamp, layers)
}

fn news(size: Vec2, passed: Milestone, targets: MedalTargets, words: &Localizer) -> Node {
    let across = (size.y * 0.74).min(size.x * 0.26);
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
