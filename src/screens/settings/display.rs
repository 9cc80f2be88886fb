//! The Display and Comfort tabs.

use super::Rows;
use crate::{
    engine::theme::Source,
    play::screen::PackDetails,
    store::{GpuChoice, Proportion, QualityChoice, Rate},
};

/// Returns `values` in order, with `present` added in case it was typed into the settings file.
fn among(values: &[u32], present: u32) -> Vec<u32> {
    let mut values = [values, &[present]].concat();
    values.sort_unstable();
    values.dedup();
    values
}

pub fn display(rows: &mut Rows) {
    let (cx, words, display) = (rows.cx, &rows.cx.words, &rows.cx.settings.display);
    // There is room for every row, so that none moves when the refresh rate appears.
    rows.make_room_for(9);
    rows.switch("setting-fullscreen", |settings| &mut settings.window.fullscreen);

    let named = cx
        .devices
        .monitors
        .iter()
        .map(|monitor| (Some(monitor.name.clone()), monitor.name.clone()));
    let monitors: Vec<_> =
        [(None, words.get("monitor-current"))].into_iter().chain(named).collect();
    rows.choice("setting-monitor", |settings| &mut settings.display.monitor, &monitors);

    let kinds = [(false, words.get("screen-borderless")), (true, words.get("screen-exclusive"))];
    let has_modes = cx.devices.window_features.exclusive_fullscreen;
    if has_modes {
        rows.choice("setting-screen-mode", |settings| &mut settings.display.exclusive, &kinds);
    }

    let rates = |rates: &[u32], present: Rate, unit| -> Vec<_> {
        let name = |n| if n == 0 { words.get("rate-monitor") } else { words.count(unit, n) };
        among(&[&[0], rates].concat(), present.0).into_iter().map(|n| (Rate(n), name(n))).collect()
    };
    let chosen = cx.devices.monitors.iter().find(|it| Some(&it.name) == display.monitor.as_ref());
    let offered = chosen.or(cx.devices.monitors.first()).map_or(&[][..], |monitor| &monitor.rates);
    if has_modes && display.exclusive {
        let offered = rates(offered, display.refresh_rate, "rate-hertz");
        rows.choice(
            "setting-refresh-rate",
            |settings| &mut settings.display.refresh_rate,
            &offered,
        );
    }
    rows.switch("setting-vsync", |settings| &mut settings.display.vsync);
    rows.switch("setting-low-latency", |settings| &mut settings.display.low_latency);
    // Without a variable refresh, only a cap that divides the monitor's rate moves evenly.
    let even = offered.iter().max().into_iter().flat_map(|rate| [rate / 2, (rate + 1) / 3]);
    let caps = Vec::from_iter(even.filter(|&cap| cap >= 30).chain([30, 60, 120, 144, 240, 360]));
    let caps = rates(&caps, display.frame_cap, "rate-frames");
    rows.choice("setting-frame-cap", |settings| &mut settings.display.frame_cap, &caps);
    let qualities =
        QualityChoice::ALL.map(|it| (it, words.get(&format!("quality-{}", <&str>::from(it)))));
    rows.choice("setting-quality", |settings| &mut settings.display.quality, &qualities);
    let gpus = GpuChoice::ALL.map(|it| (it, words.get(&format!("gpu-{}", <&str>::from(it)))));
    rows.choice("setting-gpu", |settings| &mut settings.display.gpu, &gpus);
}

fn proportions<const LEAST: u32, const MOST: u32>(
    percents: &[u32],
    present: Proportion<LEAST, MOST>,
) -> Vec<(Proportion<LEAST, MOST>, String)> {
    among(percents, present.0).into_iter().map(|n| (Proportion(n), format!("{n}%"))).collect()
}

pub fn comfort(rows: &mut Rows) {
    let comfort = rows.cx.settings.comfort;
    let sizes = proportions(&[80, 90, 100, 115, 130], comfort.interface_size);
    rows.choice("setting-interface-size", |settings| &mut settings.comfort.interface_size, &sizes);
    let speeds = proportions(&[50, 75, 100, 150, 200, 300], comfort.animation_speed);
    rows.choice("setting-speed", |settings| &mut settings.comfort.animation_speed, &speeds);
    rows.switch("setting-reduced-motion", |settings| &mut settings.comfort.reduced_motion);
    rows.switch("setting-hide-clock", |settings| &mut settings.comfort.hide_clock);
    rows.remark("comfort-remark");
    appearance(rows);
}

fn appearance(rows: &mut Rows) {
    rows.switch("setting-follow-system", |settings| &mut settings.appearance.follow_system);
    let cx = rows.cx;
    let packs = |present: &String| {
        let option = |pack: &Source| {
            let name = if pack.path().is_none() || cx.themes.is_installed(pack) {
                pack.id()
            } else {
                pack.to_string()
            };
            (name, PackDetails::unread(pack.clone()).title(&cx.words))
        };
        let mut options: Vec<_> = cx.themes.packs.iter().map(option).collect();
        if options.iter().all(|(name, _)| name != present) {
            options.push((present.clone(), present.clone()));
        }
        options
    };
    let appearance = &cx.settings.appearance;
    if appearance.follow_system {
        rows.choice(
            "setting-light-theme",
            |it| &mut it.appearance.light,
            &packs(&appearance.light),
        );
        rows.choice("setting-dark-theme", |it| &mut it.appearance.dark, &packs(&appearance.dark));
    }
}
