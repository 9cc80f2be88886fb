//! How a run gets a rival, and keeps it through a restart and a save.

use super::GameScreen;
use crate::{
    play::{
        Catalog,
        screen::Context,
        session::{Session, SessionStart},
    },
    rules::{
        Setup,
        run::{Replay, Step},
    },
    screens::{
        board_frame::rival_wing,
        daily_ranking, dealing,
        race::{Race, Rival},
    },
    store::SavedGame,
};

impl GameScreen {
    /// Closes whatever is open, and races the rival on the level of `like`, beside any saved run.
    pub fn race(rival: Rival, like: &Setup, cx: &mut Context) {
        let setup = rival.next_deal(like, cx);
        dealing::once_dealt(&setup.clone(), cx, |cx| Self::open_race(rival, setup, cx));
    }

    /// Races the rival on exactly this deal, at once. Returns whether the run has opened.
    pub fn open_race(rival: Rival, setup: Setup, cx: &mut Context) -> bool {
        let session = cx.games.open(SessionStart::New(setup));
        let opened = session.map(|session| Self::against(rival, session, cx.games).show(cx));
        opened.map_err(|error| cx.notify_of("notice-cannot-start", error)).is_ok()
    }

    pub fn against(rival: Rival, session: Box<dyn Session>, games: Catalog) -> Self {
        Self { race: Some(Race::new(rival, session.setup(), games)), ..Self::new(session) }
    }

    /// Gives a resumed run the rival that it was saved with, if it had one on this very deal.
    pub(super) fn recall_rival(&mut self, cx: &Context) {
        let setup = self.session.setup();
        let rival = cx.store.rival(self.saver.run).and_then(|it| Rival::from_json(&it, setup.game));
        let rival =
            rival.filter(|rival| rival.deal().is_none_or(|deal| is_same_deal(&deal, setup)));
        self.race = rival.map(|rival| Race::new(rival, setup, cx.games));
    }

    /// Marks a run as assisted if its rival helps. This comes before the rival is first drawn.
    pub(super) fn begin_race(&mut self, cx: &mut Context) {
        let (Some(race), setup) = (&self.race, self.session.setup().clone()) else { return };
        cx.store.keep_rival(self.saver.run, race.rival.to_json());
        if race.rival.help(&setup).is_some() {
            self.session.mark_assisted();
            daily_ranking::note_help(&setup, cx);
            assist_saves_of_deal(&setup, cx);
        }
    }

    /// Takes up the rival's run, or the coach's judgement of it, as soon as either is ready.
    pub(super) fn refresh_race(&mut self, cx: &mut Context) {
        if self.race.take_if(|race| !race.refresh(&*self.session, cx)).is_some() {
            cx.notify(cx.words.get("notice-race-no-rival"));
        }
    }

    pub(super) fn move_rival(&mut self, cx: &mut Context) {
        if self.race.as_mut().is_some_and(|race| race.follow(&*self.session, &cx.words)) {
            cx.animations.play(rival_wing::stir());
        }
    }
}

fn is_same_deal(one: &Setup, other: &Setup) -> bool {
    one.is_same_level(other) && one.telling_seed() == other.telling_seed()
}

/// A race shows what a deal holds later on, so a saved run of that deal cannot go on ranked. Any
/// score that it has reached is recorded first.
fn assist_saves_of_deal(setup: &Setup, cx: &mut Context) {
    let is_spoiled = |save: &&SavedGame| {
        let is_dealt = setup.telling_seed().is_some();
        is_dealt && is_same_deal(&save.replay.setup, setup) && !save.replay.is_assisted()
    };
    for save in Vec::from_iter(cx.store.saves_like(setup).filter(is_spoiled).cloned()) {
        if let Some(so_far) = save.replay.clone().stopped() {
            cx.store.record(save.run, so_far);
        }
        let actions = vec![(save.replay.ticks, Step::Assist)];
        cx.store.save_run(SavedGame { replay: Replay { actions, ..save.replay }, ..save });
        cx.notify(cx.words.get("notice-race-save-assisted"));
    }
}
