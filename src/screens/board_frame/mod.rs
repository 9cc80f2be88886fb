//! Draws a board and what surrounds it. In a wide window the board fills the height. Its figures are
//! on a wing that is hinged to its left side, and its tools lie on its right, beneath a second wing
//! that explains the board. In a tall window the first wing is folded into a strip above the board,
//! the second is shut, and the tools are below.

mod abacus;
pub mod banner;
mod bead_drawer;
mod dials;
mod drums;
mod gauges;
pub mod heading;
mod incense;
pub mod layout;
mod left_wing;
mod legend;
pub mod next_medal;
mod piece_notes;
mod praise;
mod readout;
mod right_wing;
pub mod rival_wing;
mod tallies;
mod tools;
pub mod wing;

use glam::vec2;

pub use self::layout::Layout;
use self::{next_medal::MedalTrack, right_wing::RightWing, rival_wing::RivalCard};
use crate::{
    engine::{
        scene::{Align, Motion, Node, Paint, Rect},
        ui::{Form, Split, cabinet, label},
    },
    play::{
        celebration::UNDER_PRAISE,
        hud::Hud,
        screen::Context,
        session::Session,
        tray::{Grid, Tray},
        view::BOARD,
    },
};

/// What a screen adds to the game's own description of its board.
#[derive(Default)]
pub struct Extras {
    pub medals: Option<MedalTrack>,
    pub hides_pieces: bool,
    /// Whether a piece is still shown once it has left by the gate, where it may cover the controls.
    pub shows_beyond_gate: bool,
    /// The screen that gives a rival must use [`Layout::with_rival`].
    pub rival: Option<RivalCard>,
    /// A rival that is drawn among the pieces.
    pub ghost: Option<Node>,
}

impl Layout {
    pub fn of(session: &dyn Session, cx: &Context) -> Self {
        Self::new(cx.viewport, session.tray(), session.status().is_steered())
    }

    /// Returns the run's tray, and where this layout draws it.
    pub fn place(session: &dyn Session, cx: &Context) -> (Tray, Grid) {
        (session.tray(), Self::of(session, cx).grid)
    }

    /// Adds the board and its wings to the form. Returns the area that is left for messages, which
    /// is beside the board in a wide window and beneath it in a tall one.
    pub fn describe<A>(
        &self,
        form: &mut Form<A>,
        cx: &Context,
        session: &dyn Session,
        mut hud: Hud,
        extras: Extras,
    ) -> Rect {
        let (game, is_wide) = (session.setup().game, self.viewport.is_wide);
        let subtitle = match session.status().is_assisted {
            true => {
                cx.words.with("subtitle-assisted", [("subtitle", hud.subtitle.as_str().into())])
            }
            false => hud.subtitle.clone(),
        };
        let light = cx.course_of(session.setup()).and_then(|it| it.light(session.setup()));
        // The board hides the middle of the light, so it must reach well beyond the window.
        let around =
            Rect::around(self.viewport.whole().centre(), self.viewport.whole().size() * 2.2);
        form.nodes.extend(light.map(|it| cabinet::light(form.key("light"), around, it).order(-9)));
        let game_def = cx.games.get(game);
        form.add(heading::node(
            form.key("heading"),
            self.heading,
            game_def,
            hud.title.take(),
            subtitle,
            cx,
        ));

        hud.readouts.retain(|it| !(it.is_clock && cx.settings.comfort.hide_clock));
        // A rival takes the whole of the spare column, so messages then cover the tip.
        let has_column = is_wide && extras.rival.is_none();
        let mut aside = if has_column { self.spare } else { self.tip.inset(0.0, -3.0) };
        let right = match extras.rival {
            Some(card) => Some(self.rival_node(card, &mut hud, cx)),
            None => RightWing::take(self, &mut hud)
                .map(|wing| wing.node(form.key("right-wing"), self, &mut aside)),
        };
        let readouts = std::mem::take(&mut hud.readouts);
        let left = left_wing::nodes(form.key("left-wing"), self, readouts, extras.medals, cx);
        form.nodes.extend(left.into_iter().chain(right).map(|it| it.of_game(game.name())));

        let mut pieces = Node::group(BOARD)
            .visible(!extras.hides_pieces)
            .glide(Motion::Fade)
            .children(session.describe(&cx.words))
            .children(extras.ghost);
        if session.tray().gate.is_some() && !extras.shows_beyond_gate {
            pieces = pieces.clipped(session.tray().outside().grown(0.05));
        }
        form.add(
            self.grid
                .node(form.key("grid"), cx.viewport.unit)
                .of_game(game.name())
                .child(session.tray().node(form.key("tray")))
                .child(pieces),
        );

        let paint = if hud.is_tip_urgent { Paint::Accent } else { Paint::TextQuiet };
        let tip = label(hud.tip, 15.0).paint(paint);
        if has_column {
            aside.min.x += 16.0;
        }
        let middle = Rect::around(aside.centre(), aside.size().min(vec2(400.0, banner::HEIGHT)));
        let banner = hud.banner.map(|(title, detail)| {
            banner::node(form.key("banner"), middle.rounded(), title, Some(detail))
        });
        let message = if has_column {
            form.text("tip", tip.wrapped(Align::End), self.tip);
            banner
        } else if is_wide {
            banner.or(Some(tip.wrapped(Align::End).node(form.key("tip"), self.tip)))
        } else {
            let legend = hud.legend.filter(|_| !hud.is_tip_urgent).map(|legend| {
                legend::line(form.key("legend"), self.tip, legend).of_game(game.name())
            });
            let tip = tip.centred().wrapped(Align::Centre).node(form.key("tip"), self.tip);
            banner.or(legend).or(Some(tip))
        };
        form.add(Node::group(UNDER_PRAISE).children(message));
        form.add(praise::node(aside, &cx.words, is_wide));
        aside
    }

    fn rival_node(&self, card: RivalCard, hud: &mut Hud, cx: &Context) -> Node {
        let (unit, words) = (self.viewport.unit, &cx.words);
        match (self.viewport.is_wide, card.board.is_some()) {
            (true, _) => card.wing(hud.legend.take(), [self.frame, self.spare], unit, words),
            (false, true) => card.wing(None, [self.frame, self.rival], unit, words),
            (false, false) => card.strip(self.rival, words),
        }
    }

    /// Returns the part of the controls' area that the direction buttons leave, if they are shown.
    pub fn beside_pad(&self, shows_pad: bool) -> Rect {
        let mut area = self.controls;
        if shows_pad && !self.viewport.is_wide {
            area.take_right(self.pad.width(), 12.0);
        }
        area
    }
}
