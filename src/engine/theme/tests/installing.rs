//! Installing, updating and removing.

use super::*;

struct Shelf {
    root: TempDir,
    library: Library,
}

impl Shelf {
    fn new() -> Self {
        let root = TempDir::new().unwrap();
        Self { library: Library::new(Some(root.path().join("themes")), GAMES.roles()), root }
    }

    /// Installs a zip, and returns the outcome and the installed name, or else the error.
    fn install(&self, name: &str, manifest: &str) -> String {
        let files: Files = &[("x/theme.toml", manifest.as_bytes()), ("x/fonts/OFL.txt", b"free")];
        write(self.root.path(), &[(name, &zipped(files))]);
        let check = |copy: &Source| {
            let mut problems = Vec::new();
            self.library.load(copy, &mut problems).filter(|_| problems.is_empty()).ok_or(problems)
        };
        match self.library.install(&Source::Path(self.root.path().join(name)), None, check) {
            Ok((copy, how, _)) => {
                let how = format!("{how:?}");
                format!("{} {}", how.split('(').next().unwrap(), copy.id())
            }
            Err(problems) => problems[0].cause.clone(),
        }
    }

    fn read(&self, path: &str) -> String {
        fs::read_to_string(self.root.path().join("themes").join(path)).unwrap()
    }

    fn count(&self) -> usize {
        fs::read_dir(self.root.path().join("themes")).unwrap().count()
    }
}

#[test]
fn a_pack_without_an_id_never_replaces_another() {
    let shelf = Shelf::new();
    assert_eq!(shelf.install("mine.zip", "# one"), "New mine");
    assert_eq!(shelf.install("MINE.zip", "# two"), "New MINE-2");
    assert_eq!(shelf.install("mine.zip", "# one"), "Unchanged mine");
    assert_eq!(shelf.install("neon.zip", ""), "New neon-2");
    assert_eq!(shelf.install("...zip", ""), "New theme");
    assert_eq!((shelf.read("mine/theme.toml"), shelf.count()), ("# one".into(), 4));
    assert_eq!(shelf.read("mine/fonts/OFL.txt"), "free");
}

#[test]
fn a_players_pack_wins_over_the_built_in_one_of_its_name() {
    for name in ["pond", "lacquer", "base"] {
        let (shelf, built_in) = (Shelf::new(), Source::BuiltIn(name));
        let (library, folder) = (&shelf.library, shelf.root.path().join("themes").join(name));
        assert_eq!(library.name_of(&built_in), name);
        write(&folder, &[("theme.toml", b"")]);
        let own = Source::Path(dunce::canonicalize(&folder).unwrap());
        assert_eq!(library.find(name).unwrap(), own);
        assert_eq!(library.name_of(&built_in), format!("built-in:{name}"));
        assert_eq!(library.find(&library.name_of(&built_in)).unwrap(), built_in);
        assert_eq!(library.find_parent(name, &Source::Path("child".into())), Ok(own.clone()));
        assert_eq!(library.find_parent(name, &own), Ok(built_in));
        assert_eq!(
            library.load(&own, &mut Vec::new()).unwrap().lineage[1..],
            [Source::DEFAULT, Source::BASE]
        );
    }
}

#[test]
fn a_pack_updates_the_one_with_its_id_unless_it_is_broken() {
    let (shelf, head) = (Shelf::new(), "about.id = 'a/b'\n");
    assert_eq!(shelf.install("neon.zip", head), "New a-b");
    assert_eq!(shelf.install("other.zip", head), "Unchanged a-b");
    let newer = format!("{head}about.release = '2'");
    assert_eq!(shelf.install("other.zip", &newer), "Replaced a-b");
    assert!(shelf.install("other.zip", &format!("{head}extends = 'a-b'")).contains("loop"));
    assert_eq!((shelf.read("a-b/theme.toml"), shelf.count()), (newer, 1));
    assert_eq!(shelf.install("a-b.zip", "about.id = 'c'"), "New c");
}

#[test]
fn only_an_installed_pack_that_no_other_extends_is_removed() {
    let shelf = Shelf::new();
    shelf.install("base.zip", "name = 'Neon'\nabout.id = 'a.base'");
    shelf.install("child.zip", "extends = 'base'");
    let remove = |name| {
        let pack = shelf.library.find_installed(name)?;
        shelf.library.remove(&pack).map(drop).map_err(|problem| problem.cause)
    };
    assert_eq!(remove("a.base"), Err("`child` extends it; remove that first".into()));
    assert_eq!(remove("paper"), Err("`paper` is built in, and cannot be removed".into()));
    assert_eq!(remove(".."), Err("unknown installed theme `..`".into()));
    assert!(shelf.library.remove(&Source::Path(shelf.root.path().into())).is_err());
    assert_eq!((remove("CHILD"), remove("neon"), shelf.count()), (Ok(()), Ok(()), 0));
}

#[test]
fn only_a_later_release_is_called_an_update() {
    let shelf = Shelf::new();
    for (release, expected) in [
        ("1.9", "New"),
        ("1.10", "Updated"),
        ("v2", "Updated"),
        ("2.0", "Replaced"),
        ("1", "Downgraded"),
        ("spring", "Replaced"),
    ] {
        let manifest = format!("about = {{ id = 'a', release = '{release}' }}");
        assert_eq!(shelf.install("tide.zip", &manifest), format!("{expected} tide"), "{release}");
    }
}

#[test]
fn a_pack_that_is_replaced_or_removed_is_kept_with_all_its_files() {
    let (shelf, head) = (Shelf::new(), "about.id = 'a'\n");
    let (themes, edited) = (shelf.root.path().join("themes"), format!("{head}# edited"));
    shelf.install("tide.zip", head);
    write(&themes, &[("tide/theme.toml", edited.as_bytes()), ("tide/art/sketch.xcf", b"first")]);
    assert_eq!(shelf.install("tide.zip", head), "Replaced tide");
    write(&themes, &[("tide/.git/HEAD", b"second")]);
    let remove = |name| shelf.library.remove(&shelf.library.find_installed(name).unwrap()).unwrap();
    assert!(remove("tide").ends_with("themes-old/tide-2"));
    let kept = ["tide/theme.toml", "tide/art/sketch.xcf", "tide-2/.git/HEAD"];
    assert_eq!(
        kept.map(|it| shelf.read(&format!("../themes-old/{it}"))),
        [&edited, "first", "second"]
    );
    for expected in ["themes-old/own.zip", "themes-old/own-2.zip"] {
        write(&themes, &[("own.zip", &zipped(&[("theme.toml", b"")]))]);
        assert!(remove("own").ends_with(expected));
    }
    assert_eq!(shelf.count(), 0);
}
