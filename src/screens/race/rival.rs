//! Who can be raced, on which deal, and whether that race helps the player.

use crate::{
    engine::locale::Localizer,
    play::screen::Context,
    rules::{
        Medal, Outcome, Setup,
        run::{PlayerName, Rejection, Replay, Scored},
    },
    store::Entry,
};

#[derive(Clone)]
pub enum Rival {
    /// The bot that sets this medal. It plays once the deal is known.
    House(Medal),
    /// The player's best ranked run on this computer.
    OwnBest(Replay),
    /// Any other run, whatever name it bears.
    Guest(Replay),
}

/// How a race helps the player, which makes the run an assisted one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Help {
    Solution,
    SeenDeal,
    /// The player's best is in a ranking that takes no new runs.
    OldRules,
}

/// Whether each new run of the setup's level is dealt afresh.
pub fn deals_afresh(setup: &Setup) -> bool {
    setup.telling_seed().is_some() && setup.daily_date().is_none()
}

impl Rival {
    /// Returns the player's best run among the entries of a local table, which has the best first.
    pub fn best_entry<'a>(entries: &'a [Entry], player: &PlayerName) -> Option<&'a Entry> {
        let is_own = |it: &Entry| it.player == *player || it.player == PlayerName::default();
        entries.iter().find(|entry| !entry.assisted && is_own(entry))
    }

    /// Plays a replay through, and refuses it unless it earns the result that it claims.
    pub fn check(replay: &Replay) -> Result<(), Rejection> {
        match Scored::verified(replay) {
            Err(Rejection::Assisted) if replay.result.is_none() => Err(Rejection::NoResult),
            Ok(_) | Err(Rejection::Assisted) => Ok(()),
            Err(rejection) => Err(rejection),
        }
    }

    /// A name proves nothing, so a replay is the player's best only if it has that run's moves.
    pub fn of(replay: Replay, own_best: Option<&Replay>) -> Self {
        match own_best.filter(|best| best.has_same_play(&replay) && best.result == replay.result) {
            Some(best) => Self::OwnBest(best.clone()),
            None => Self::Guest(replay),
        }
    }

    pub fn replay(&self) -> Option<&Replay> {
        match self {
            Self::House(_) => None,
            Self::OwnBest(replay) | Self::Guest(replay) => Some(replay),
        }
    }

    /// Returns how racing this rival on the level of `setup` helps, or `None` if that is ranked.
    pub fn help(&self, setup: &Setup) -> Option<Help> {
        match self {
            Self::Guest(_) => Some(Help::Solution),
            Self::House(_) => (!deals_afresh(setup)).then_some(Help::Solution),
            Self::OwnBest(best) if best.setup.table().is_superseded() => Some(Help::OldRules),
            Self::OwnBest(best) => (!is_puzzle(best)).then_some(Help::SeenDeal),
        }
    }

    /// Returns the setup of a race that has a replay, or `None` for a house rival.
    pub fn deal(&self) -> Option<Setup> {
        let setup = self.replay()?.setup.clone();
        let newest = setup.game.rules_version();
        Some(if self.help(&setup).is_none() { Setup { rules: newest, ..setup } } else { setup })
    }

    /// Returns the setup of a new race on the level of `like`. A house rival never gets a deal that
    /// the player has seen, if the level has others.
    pub fn next_deal(&self, like: &Setup, cx: &mut Context) -> Setup {
        self.deal().unwrap_or_else(|| cx.reseeded(like))
    }

    pub fn name(&self, words: &Localizer) -> String {
        match self {
            Self::House(medal) => words.get(&format!("rival-{}", medal.message())),
            Self::OwnBest(_) => words.get("rival-own-best"),
            Self::Guest(replay) => replay.player.or(&words.get("anonymous")).to_owned(),
        }
    }

    pub fn medal(&self) -> Option<Medal> {
        if let Self::House(medal) = *self { Some(medal) } else { None }
    }
}

/// Whether the run solves a board that is the same at every try, so that knowing it is no help.
fn is_puzzle(run: &Replay) -> bool {
    let is_solved = matches!(run.result, Some(Outcome::Solved { .. }));
    let is_daily = run.setup.daily_date().is_some();
    run.setup.telling_seed().is_none() || is_daily && (is_solved || run.setup.mode.has_generator)
}
