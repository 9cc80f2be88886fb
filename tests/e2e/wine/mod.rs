//! The Windows zip, under Wine. The tests share a prefix, so they run one at a time.

mod installation;

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use installation::{Installation, output, windows_path};
use serde_json::{Value, json};

use crate::{
    support::{
        Game, desktop::Desktop, eventually, outcome, pixel, service::Service, solutions::eight_keys,
    },
    themes::{BLUE, RED, pack, plain, save_ground},
};

/// Waits for the ground to have this colour at the top left, where no notice or shadow falls.
fn shows(game: &mut Game, color: [u8; 3]) {
    eventually(&format!("a ground of {color:?}"), || {
        (game.send("settle").shot()[(0, 0)].0 == color).then_some(())
    })
}

/// The libraries that every copy of Windows 10 has.
const SYSTEM_LIBRARIES: &str = "advapi32 bcrypt bcryptprimitives combase crypt32 dwmapi dxgi gdi32 \
    imm32 kernel32 ktmw32 mmdevapi msvcrt ntdll ole32 oleaut32 opengl32 powrprof propsys psapi \
    rpcrt4 setupapi shell32 uiautomationcore user32 userenv uxtheme ws2_32";

#[test]
#[ignore = "`make test-windows` runs it"]
fn the_program_has_its_resources_and_licences_and_needs_only_windows() {
    let installed = Installation::new();
    let inspect = |tool: &str, args: &[&str], file: &str| {
        let mut command = Command::new(format!("x86_64-w64-mingw32-{tool}"));
        output(command.args(args).arg(installed.folder.join(file)))
    };
    for (file, subsystem) in [("karakuri.exe", "Windows GUI"), ("karakuri.com", "Windows CUI")] {
        let headers = inspect("objdump", &["--private-headers"], file);
        assert!(headers.contains(subsystem), "{file}");
        let imports = headers.lines().filter_map(|line| line.trim().strip_prefix("DLL Name: "));
        let imports: BTreeSet<_> =
            imports.map(|it| it.to_lowercase().replace(".dll", "")).collect();
        let is_of_windows = |name: &String| {
            name.starts_with("api-ms-win-") || SYSTEM_LIBRARIES.split(' ').any(|it| it == name)
        };
        assert!(imports.contains("kernel32") && imports.iter().all(is_of_windows), "{imports:?}");
    }
    let headers = inspect("objdump", &["--private-headers"], "karakuri.exe");
    for export in ["NvOptimusEnablement", "AmdPowerXpressRequestHighPerformance"] {
        assert!(headers.contains(export), "{export}");
    }
    let resources = inspect("windres", &["-J", "coff", "-O", "rc", "-i"], "karakuri.exe");
    let version = concat!("\"ProductVersion\", \"", env!("CARGO_PKG_VERSION"));
    for expected in ["group icon", version, "PerMonitorV2"] {
        assert!(resources.contains(expected), "{expected}");
    }
    for (file, words) in [
        ("licences/LICENSE-MIT.txt", "MIT License"),
        ("licences/LICENSE-APACHE.txt", "Apache License"),
        ("licences/third-party.txt", "======== accesskit_windows"),
        ("licences/third-party.txt", "glslang proper"),
        ("licences/gcc-runtime.txt", "Runtime Library Exception"),
        ("licences/mingw-w64.txt", "mingw-w64"),
        ("fonts/LICENSE.txt", "Open Font License"),
    ] {
        assert!(installed.read(file).contains(words), "{file}");
    }
}

#[test]
#[ignore = "`make test-windows` runs it"]
fn each_game_answers_real_input() {
    let installed = Installation::new();
    let keys = |keys: &str| drop(installed.desktop.xdotool(&format!("key {keys}")));
    let plays = |name: &str, start: &[&str], play: &dyn Fn(&Value), test: fn(&Value) -> bool| {
        let mut game = installed.open(&[&["play", name], start].concat());
        play(&game.state());
        game.until(name, test);
        assert_eq!(game.errors(), "", "{name}");
        game.quit();
    };
    let click = |state: &Value, row, col| installed.click(&pixel(state, row, col));
    plays("klotski", &["--level", "classic"], &|it| click(it, 3, 1), |it| it["selected"] == "G");
    let solve = |state: &Value| keys(&eight_keys(state).join(" "));
    plays("eight", &["--board", "413726580"], &solve, |it| it["phase"] == "won");
    plays("gems", &["--seed", "1"], &|it| click(it, 2, 3), |it| it["selected"] == json!([2, 3]));
    plays("maze", &["--seed", "1"], &|_| keys("Left Up Right"), |it| it["score"] != 0);
    plays("ten", &["--seed", "1"], &|it| click(it, 5, 3), |it| it["picked"] == json!([[5, 3]]));
}

#[test]
#[ignore = "`make test-windows` runs it"]
fn fullscreen_comes_and_goes_on_a_monitor_with_no_rate() {
    let installed = Installation::new();
    fs::create_dir_all(&installed.data).unwrap();
    for is_exclusive in [false, true] {
        let settings = format!("display.exclusive = {is_exclusive}");
        fs::write(installed.data.join("settings.toml"), settings).unwrap();
        let mut game = installed.open(&["play", "klotski"]);
        for (is_fullscreen, size) in [(true, Desktop::SIZE), (false, [640, 480])] {
            installed.desktop.xdotool("key F11");
            game.until("the new size", |state| {
                state["fullscreen"] == is_fullscreen && state["window"] == json!(size)
            });
            // Wine reports the new size before the window manager has applied it.
            eventually("the window to be shown so", || {
                let geometry = installed.desktop.xdotool("getactivewindow getwindowgeometry");
                geometry.ends_with(&format!("{}x{}", size[0], size[1])).then_some(())
            });
        }
        game.quit();
    }
}

#[test]
#[ignore = "`make test-windows` runs it"]
fn a_pack_is_installed_and_a_run_survives_a_restart() {
    let (installed, root) = (Installation::new(), tempfile::TempDir::new().unwrap());
    let folder = windows_path(&pack(&root, "mine", &plain(RED)));
    let zip = windows_path(&root.path().join("私の テーマ.zip"));
    output(&mut installed.karakuri("karakuri.com", &["theme", "pack", &folder, &zip]));
    output(&mut installed.karakuri("karakuri.com", &["theme", "install", &zip]));
    fs::write(root.path().join("mine/theme.toml"), "nmae = 1").unwrap();
    let (_, said, errors) =
        outcome(&mut installed.karakuri("karakuri.com", &["theme", "check", &folder]));
    let place = format!("{folder}\\theme.toml:1: ");
    assert!(said.lines().chain(errors.lines()).any(|it| it.starts_with(&place)), "{said}{errors}");
    let themes = fs::read_dir(installed.data.join("themes")).unwrap().flatten();
    let name = themes.map(|it| it.path()).next().unwrap().file_stem().unwrap().to_owned();

    let start = ["play", "klotski", "--level", "classic", "--theme", name.to_str().unwrap()];
    let mut game = installed.open(&start);
    shows(&mut game, RED);
    let state = game.state();
    let moved = game.drag(&state, &[[4, 0], [4, 1]]).state();
    assert_eq!(moved["moves"], 1);
    game.quit();

    let mut game = installed.open(&["play", "klotski", "--continue", "--lang", "ja"]);
    let state = game.state();
    assert_eq!((&state["board"], &state["language"]), (&moved["board"], &json!("ja")));
    game.quit();
}

/// Lists what is open in `folder`, or is the folder. Wine has a descriptor for each of its handles.
fn held_open(folder: &Path) -> BTreeSet<PathBuf> {
    let processes = fs::read_dir("/proc").unwrap().flatten();
    let descriptors = processes.flat_map(|it| fs::read_dir(it.path().join("fd"))).flatten();
    let paths = descriptors.flatten().flat_map(|it| fs::read_link(it.path()));
    paths.filter(|path| path.starts_with(folder)).collect()
}

#[test]
#[ignore = "`make test-windows` runs it"]
fn the_pack_in_use_can_be_edited_updated_and_removed() {
    let (installed, root) = (Installation::new(), tempfile::TempDir::new().unwrap());
    let source = pack(&root, "mine", &plain(RED));
    output(&mut installed.karakuri("karakuri.com", &["theme", "install", &windows_path(&source)]));
    let copy = installed.data.join("themes/mine");
    let mut game = installed.open(&["--theme", "mine"]);
    // Unlike Wine, Windows refuses to rename a folder while anything inside it is open.
    assert_eq!(held_open(&copy), [copy.clone()].into());
    save_ground(&copy, &plain(BLUE));
    shows(&mut game, BLUE);
    shows(game.press("Themes").press("Update"), RED);
    assert_eq!(game.press("Remove").press("Delete").send("settle").state()["theme"], "lacquer");
    assert!(!copy.exists());
    game.quit();
}

#[test]
#[ignore = "`make test-windows` runs it"]
fn the_font_is_found_beside_the_program_and_missed_in_the_words_of_windows() {
    let installed = Installation::new();
    let doctor = || output(&mut installed.karakuri("karakuri.com", &["doctor"]));
    let report = doctor();
    assert!(report.contains("ok       M PLUS 2") && report.contains("山田 花子"), "{report}");
    fs::remove_dir_all(installed.folder.join("fonts")).unwrap();
    let report = doctor();
    assert!(report.contains("beside karakuri.exe") && !report.contains("Debian"), "{report}");
}

#[test]
#[ignore = "`make test-windows` runs it"]
fn commands_print_to_their_terminal_which_waits_for_the_status() {
    let installed = Installation::new();
    // `script` gives Wine a terminal, and so a console.
    let in_terminal = |line: &str| {
        let mut script = installed.command("script");
        script.args(["--quiet", "--return", "--command", &format!("wine cmd /c '{line}'")]);
        let (status, screen, _) = outcome(script.arg("/dev/null").current_dir(&installed.folder));
        (status, screen)
    };
    for line in ["karakuri --version", "karakuri.exe --version"] {
        let (_, screen) = in_terminal(line);
        assert!(screen.contains(env!("CARGO_PKG_VERSION")), "{line}: {screen:?}");
    }
    let (status, screen) = in_terminal("karakuri solve eight 12");
    assert!(status == 2 && screen.contains("karakuri:"), "{status}: {screen:?}");
    in_terminal("karakuri.exe --version >version.txt");
    assert!(installed.read("version.txt").contains(env!("CARGO_PKG_VERSION")));
}

#[test]
#[ignore = "`make test-windows` runs it"]
fn with_no_terminal_it_opens_one_window_and_shows_an_error_in_a_box() {
    let installed = Installation::new();
    let titles = || installed.desktop.tool("wmctrl", "-l");
    for (args, status) in [(&[][..], 0), (&["code", "nonsense"], 2)] {
        // `start` opens a file as Explorer does.
        let mut start = installed.command("wine");
        start.args(["start", "/wait", "/unix"]).arg(installed.folder.join("karakuri.exe"));
        let mut start =
            Service::start(start.args(["--data-dir", &windows_path(&installed.data)]).args(args));
        installed.wait_for_window();
        assert_eq!(titles().lines().count(), 1, "{}", titles());
        // A message box that has only just opened ignores the request to close, so it is repeated.
        let end = eventually("its end", || {
            outcome(installed.command("wmctrl").args(["-c", "Karakuri"]));
            start.0.try_wait().unwrap()
        });
        assert_eq!(end.code(), Some(status));
    }
}
