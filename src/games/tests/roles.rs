use crate::{
    engine::{
        scene::Paint,
        theme::{Library, Source},
    },
    games::{GAMES, gems, maze},
};

#[test]
fn roles_that_were_one_in_version_1_still_follow_each_other() {
    let library = Library::new(None, GAMES.roles());
    for pack in [Source::BuiltIn("neon"), Source::BuiltIn("paper")] {
        let colors = library.load(&pack, &mut Vec::new()).unwrap().colors;
        for (borrower, owner) in [
            (Paint::CONFETTI[0], gems::roles::GEM_ROUND),
            (Paint::CONFETTI[1], gems::roles::GEM_HEXAGON),
            (maze::roles::FRIGHT, gems::roles::GEM_SQUARE),
            (gems::roles::FLAME, maze::roles::ENEMY_ORANGE),
        ] {
            assert_eq!(colors.get(borrower), colors.get(owner), "{pack}: {borrower:?}");
            assert_ne!(colors.get(borrower), borrower.default_color(), "{pack}: {borrower:?}");
        }
    }
}
