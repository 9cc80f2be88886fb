//! The JSON in which a rival is kept beside a save.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::rival::Rival;
use crate::rules::{GameId, Medal, run::Replay};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u32,
    rival: Kind,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Kind {
    House(Medal),
    OwnBest(Value),
    Guest(Value),
}

impl Rival {
    pub fn to_json(&self) -> String {
        let rival = match self {
            Self::House(medal) => Kind::House(*medal),
            Self::OwnBest(replay) => Kind::OwnBest(json!(replay)),
            Self::Guest(replay) => Kind::Guest(json!(replay)),
        };
        json!(Stored { version: VERSION, rival }).to_string()
    }

    /// Returns `None` if the text is damaged, is from a newer version, or is for another game.
    pub fn from_json(text: &str, game: GameId) -> Option<Self> {
        let stored = serde_json::from_str(text).ok().filter(|it: &Stored| it.version == VERSION)?;
        let read = |replay: Value| Replay::from_json(&replay.to_string(), &[game]).ok();
        Some(match stored.rival {
            Kind::House(medal) => Self::House(medal),
            Kind::OwnBest(replay) => Self::OwnBest(read(replay)?),
            Kind::Guest(replay) => Self::Guest(read(replay)?),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::GAMES;

    const FIRST_VERSION: [&str; 3] = [
        include_str!("../../../tests/fixtures/rivals-1/house.json"),
        include_str!("../../../tests/fixtures/rivals-1/own-best.json"),
        include_str!("../../../tests/fixtures/rivals-1/guest.json"),
    ];

    fn read(text: &str) -> Option<Rival> {
        let gems = GAMES.ids().into_iter().find(|game| game.to_string() == "gems");
        Rival::from_json(text, gems.unwrap())
    }

    #[test]
    fn every_kind_of_rival_is_read_from_the_first_version_and_survives_being_written() {
        let again = FIRST_VERSION.map(|text| read(&read(text).unwrap().to_json()).unwrap());
        let [Rival::House(Medal::Silver), Rival::OwnBest(own), Rival::Guest(guest)] = again else {
            panic!("a rival came back as another kind");
        };
        assert!(own.has_same_play(&guest));
        assert_eq!(Rival::check(&guest), Ok(()));
    }

    #[test]
    fn a_rival_from_a_newer_version_is_not_guessed_at() {
        assert!(read(&FIRST_VERSION[0].replace("\"version\":1", "\"version\":2")).is_none());
    }
}
