//! A game's own three medals, which are won from the medals in its tables.

use crate::{
    engine::locale::Localizer,
    play::{GameDef, screen::Context},
    rules::{Medal, run::TableId},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GameMedals {
    needed: [u32; 3],
    held: [u32; 3],
}

/// Returns the highest medal of every table that has one.
pub fn stored_medals(cx: &Context) -> Vec<(TableId, Medal)> {
    cx.store.medals().collect()
}

impl GameMedals {
    pub fn of(game: &GameDef, medals: &[(TableId, Medal)]) -> Self {
        let own = medals.iter().filter(|(table, _)| table.game == game.id);
        Self::counting(game.tables_for_medals, own.map(|&(_, medal)| medal))
    }

    fn counting(needed: [u32; 3], medals: impl IntoIterator<Item = Medal>) -> Self {
        let (mut own, mut medals) = (Self { needed, held: [0; 3] }, medals.into_iter());
        while let Some(medal) = own.next().and_then(|_| medals.next()) {
            own.held[..=medal as usize].iter_mut().for_each(|count| *count += 1);
        }
        own
    }

    pub fn has(self, medal: Medal) -> bool {
        self.held[medal as usize] >= self.needed[medal as usize]
    }

    pub fn won(self) -> impl DoubleEndedIterator<Item = Medal> {
        Medal::ALL.into_iter().filter(move |&medal| self.has(medal))
    }

    pub fn next(self) -> Option<Medal> {
        Medal::ALL.into_iter().find(|&medal| !self.has(medal))
    }

    /// Returns how many more tables the next medal needs, or `None` if all three are won.
    pub fn lacking(self) -> Option<u32> {
        self.next().map(|next| self.needed[next as usize] - self.held[next as usize])
    }

    /// Returns how much of a medal has been earned, from 0 to 1.
    pub fn share_of(self, medal: Medal) -> f32 {
        (self.held[medal as usize] as f32 / self.needed[medal as usize] as f32).min(1.0)
    }

    /// Returns a sentence that says what the next medal takes.
    pub fn advice(self, game: &GameDef, words: &Localizer) -> String {
        let name = ("game", words.get(&game.message("name")).into());
        let Some(next) = self.next() else { return words.with("gear-all", [name]) };
        let [held, needed] = [self.held, self.needed].map(|counts| counts[next as usize].into());
        words.with(&format!("gear-for-{}", next.message()), [name, ("n", held), ("all", needed)])
    }
}

#[cfg(test)]
mod tests {
    use super::{Medal::*, *};
    use crate::games::GAMES;

    /// If a game asked for more, as it might with more levels, players would lose cogs they had
    /// won.
    #[test]
    fn no_game_asks_more_for_its_own_medals_than_it_did_when_released() {
        let released = [
            ("klotski", [1, 10, 20]),
            ("eight", [1, 2, 3]),
            ("gems", [1, 10, 20]),
            ("maze", [1, 2, 3]),
            ("ten", [1, 10, 20]),
        ];
        for (name, needed) in released {
            let game = GAMES.iter().find(|game| game.id.name() == name).unwrap();
            assert_eq!(GameMedals::of(game, &[]).needed, needed, "{name}");
        }
    }

    #[test]
    fn a_better_medal_counts_as_each_lesser_one() {
        let after = |needed, medals: &[Medal]| {
            let own = GameMedals::counting(needed, medals.iter().copied());
            (own.won().count(), own.lacking())
        };
        let (few, many) = ([1, 2, 3], [1, 10, 20]);
        assert_eq!(after(few, &[]), (0, Some(1)));
        assert_eq!(after(few, &[Bronze; 9]), (1, Some(2)));
        assert_eq!(after(few, &[Gold]), (1, Some(1)));
        assert_eq!(after(few, &[Gold, Silver]), (2, Some(2)));
        assert_eq!(after(few, &[Gold; 3]), (3, None));
        assert_eq!(after(many, &[Gold; 9]), (1, Some(1)));
        assert_eq!(after(many, &[Gold; 19]), (2, Some(1)));
        assert_eq!(after(many, &[Gold; 20]), (3, None));
    }
}
