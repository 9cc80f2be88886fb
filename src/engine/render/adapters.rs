//! Chooses among the graphics adapters. Left to itself, wgpu may take software beside a real GPU.

use wgpu::{AdapterInfo, Backend, Backends, DeviceType, PowerPreference};

use super::{
    backend_notes::{BackendNotes, Death, StartNote},
    gpu::{Gpu, GpuError},
    waiting::WaitingPicture,
};
use crate::engine::panics::catch_quietly;

/// The backends, best first. `docs/contributing/rendering.md` says why Direct3D precedes Vulkan.
const BACKENDS: [Backend; 4] = [Backend::Dx12, Backend::Metal, Backend::Vulkan, Backend::Gl];

/// Which GPU to take in a computer that has more than one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum GpuPreference {
    /// The first that the system lists, which follows its own settings for the program.
    #[default]
    System,
    Integrated,
    Discrete,
}

impl GpuPreference {
    /// Ranks a kind of adapter, lowest first. Adapters of equal rank keep the system's order.
    fn rank(self, kind: DeviceType) -> u8 {
        match (self, kind) {
            (_, DeviceType::Cpu) => 2,
            (Self::System, _)
            | (Self::Integrated, DeviceType::IntegratedGpu)
            | (Self::Discrete, DeviceType::DiscreteGpu) => 0,
            _ => 1,
        }
    }

    /// Lets `WGPU_POWER_PREF` speak for the system.
    fn or_environment(self) -> Self {
        match (self, PowerPreference::from_env()) {
            (Self::System, Some(PowerPreference::LowPower)) => Self::Integrated,
            (Self::System, Some(PowerPreference::HighPerformance)) => Self::Discrete,
            _ => self,
        }
    }
}

/// A backend that is tried last, because a start died in its driver.
#[derive(Clone, Copy)]
pub struct PassedOver {
    backend: Backend,
    pub death: Death,
}

impl PassedOver {
    pub fn name(self) -> &'static str {
        name_of(self.backend)
    }

    /// Whether the backend was taken after all, because no other worked.
    pub fn is_used_by(self, gpu: &Gpu) -> bool {
        gpu.adapter.get_info().backend == self.backend
    }
}

pub(super) fn name_of(backend: Backend) -> &'static str {
    match backend {
        Backend::Dx12 => "Direct3D 12",
        Backend::Metal => "Metal",
        Backend::Vulkan => "Vulkan",
        Backend::Gl => "OpenGL",
        other => other.to_str(),
    }
}

/// The search for an adapter that works. It remembers those that did not, so it can be resumed.
#[derive(Default)]
pub struct AdapterSearch {
    preference: GpuPreference,
    /// Whether to leave software out, as while a lost GPU is expected back.
    pub needs_gpu: bool,
    notes: Option<BackendNotes>,
    passed_over: Vec<PassedOver>,
    /// The adapters that opened and then failed, each with the reason.
    refused: Vec<(AdapterInfo, GpuError)>,
}

pub(super) struct Opened<S> {
    pub gpu: Gpu,
    pub instance: wgpu::Instance,
    pub surface: S,
    pub waiting: WaitingPicture,
    pub note: Option<StartNote>,
}

impl AdapterSearch {
    pub fn new(preference: GpuPreference, notes: BackendNotes) -> Self {
        let died = |backend| Some(PassedOver { backend, death: notes.death_of(backend)? });
        let passed_over = BACKENDS.into_iter().filter_map(died).collect();
        Self { preference, notes: Some(notes), passed_over, ..Self::default() }
    }

    pub fn preference(&self) -> GpuPreference {
        self.preference
    }

    pub fn passed_over(&self) -> &[PassedOver] {
        &self.passed_over
    }

    /// Counts this start against each backend that it passes over. See [`BackendNotes`].
    pub fn record_start(&self) {
        if let Some(notes) = &self.notes {
            self.passed_over.iter().for_each(|it| notes.pass_over(it.backend));
        }
    }

    /// Takes the player's new choice, which gives every adapter and backend another chance.
    pub fn prefer(&mut self, preference: GpuPreference) {
        (self.preference, self.passed_over, self.refused) = (preference, Vec::new(), Vec::new());
        self.notes.iter().for_each(BackendNotes::forget);
    }

    /// Leaves the adapter out of later searches.
    pub fn refuse(&mut self, gpu: &Gpu, cause: GpuError) {
        self.refused.push((gpu.adapter.get_info(), cause));
    }

    pub fn forget_refusals(&mut self) {
        self.refused.clear();
    }

    /// Opens a device for drawing with no window. Also names the other adapters of its backend.
    pub fn open_offscreen(&self) -> Result<(Gpu, Vec<String>), GpuError> {
        let descriptor = wgpu::InstanceDescriptor::new_without_display_handle_from_env;
        let Opened { gpu, instance, .. } =
            self.open(descriptor, |_, adapter| Ok((Gpu::open(adapter, None)?, ())))?;
        let all = self.adapters_of(&instance).into_iter().map(|adapter| adapter.get_info());
        let others = all.filter(|info| *info != gpu.adapter.get_info()).map(|info| info.name);
        let others = others.collect();
        Ok((gpu, others))
    }

    /// Whether the instance has no adapter that is to be preferred to this one.
    pub(super) fn is_best(&self, gpu: &Gpu, instance: &wgpu::Instance) -> bool {
        self.adapters_of(instance).first().is_none_or(|it| it.get_info() == gpu.adapter.get_info())
    }

    /// Opens the best adapter on which `open_device` succeeds.
    pub(super) fn open<S>(
        &self,
        descriptor: impl Fn() -> wgpu::InstanceDescriptor,
        open_device: impl Fn(&wgpu::Instance, wgpu::Adapter) -> Result<(Gpu, S), GpuError>,
    ) -> Result<Opened<S>, GpuError> {
        let begin = |backend| self.notes.as_ref()?.begin(backend);
        let list = |backend: Backend| {
            let _note = begin(backend);
            let instance = wgpu::Instance::new(wgpu::InstanceDescriptor {
                backends: backend.into(),
                flags: wgpu::InstanceFlags::empty().with_env(),
                ..descriptor()
            });
            let with_kind = |it: wgpu::Adapter| (it.get_info().device_type, (instance.clone(), it));
            self.adapters_of(&instance).into_iter().map(with_kind).collect()
        };
        let open = |(instance, adapter): (wgpu::Instance, wgpu::Adapter)| {
            let note = begin(adapter.get_info().backend);
            // wgpu panics at some of the errors that a driver can give.
            let opened = catch_quietly(|| {
                let (gpu, surface) = open_device(&instance, adapter)?;
                Ok(Opened { waiting: WaitingPicture::new(&gpu)?, gpu, instance, surface, note })
            });
            opened.unwrap_or_else(|| Err(GpuError::driver("the device cannot be opened")))
        };
        let allowed = descriptor().backends & wgpu::Instance::enabled_backend_features();
        let (suspect, sound): (Vec<_>, Vec<_>) = BACKENDS
            .into_iter()
            .filter(|&backend| allowed.contains(backend.into()))
            .partition(|&backend| self.passed_over.iter().any(|it| it.backend == backend));
        let first_refusal = self.refused.first().map(|(_, cause)| cause.clone());
        open_in_order(&[&sound, &suspect], list, open)
            .map_err(|failure| first_refusal.or(failure).unwrap_or(GpuError::NoAdapter))
    }

    /// Lists the adapters that may be tried, best first.
    fn adapters_of(&self, instance: &wgpu::Instance) -> Vec<wgpu::Adapter> {
        let mut adapters = pollster::block_on(instance.enumerate_adapters(Backends::all()));
        adapters.retain(|adapter| {
            let info = adapter.get_info();
            let is_refused = self.refused.iter().any(|(refused, _)| *refused == info);
            !(is_refused || self.needs_gpu && info.device_type == DeviceType::Cpu)
        });
        let preference = self.preference.or_environment();
        adapters.sort_by_key(|adapter| preference.rank(adapter.get_info().device_type));
        adapters
    }
}

/// Opens the first adapter that works, or returns the first failure, if any adapter was found.
///
/// Within each group of backends, every GPU comes before any software. Listing a backend loads its
/// drivers, which is slow and may crash, so it is put off until the backend's turn.
fn open_in_order<A, T>(
    groups: &[&[Backend]],
    mut list: impl FnMut(Backend) -> Vec<(DeviceType, A)>,
    mut open: impl FnMut(A) -> Result<T, GpuError>,
) -> Result<T, Option<GpuError>> {
    let mut failure = None;
    let mut attempt = |adapter| open(adapter).map_err(|it| _ = failure.get_or_insert(it)).ok();
    let opened = groups.iter().find_map(|backends| {
        let mut software = Vec::new();
        for (kind, adapter) in backends.iter().flat_map(|&backend| list(backend)) {
            if kind == DeviceType::Cpu {
                software.push(adapter);
            } else if let Some(opened) = attempt(adapter) {
                return Some(opened);
            }
        }
        software.into_iter().find_map(&mut attempt)
    });
    opened.ok_or(failure)
}

#[cfg(test)]
mod tests {
    use wgpu::{
        Backend::{Dx12, Gl, Vulkan},
        DeviceType::{Cpu, DiscreteGpu, IntegratedGpu, Other, VirtualGpu},
    };

    use super::*;

    type Adapter = (DeviceType, Backend);

    /// Returns the adapter that is chosen, and the backends that were loaded to find it.
    fn choose(
        groups: &[&[Backend]],
        all: &[Adapter],
        broken: &[Adapter],
    ) -> (Adapter, Vec<Backend>) {
        let mut loaded = Vec::new();
        let list = |backend| {
            loaded.push(backend);
            all.iter().filter(|it| it.1 == backend).map(|&it| (it.0, it)).collect()
        };
        let open = |it| if broken.contains(&it) { Err(GpuError::driver("broken")) } else { Ok(it) };
        (open_in_order(groups, list, open).unwrap(), loaded)
    }

    #[test]
    fn any_gpu_comes_before_software_and_a_backend_is_loaded_only_when_needed() {
        let software = (Cpu, Vulkan);
        for (all, best, last_loaded) in [
            (&[software, (IntegratedGpu, Vulkan)][..], (IntegratedGpu, Vulkan), Vulkan),
            (&[(DiscreteGpu, Vulkan), (DiscreteGpu, Dx12)], (DiscreteGpu, Dx12), Dx12),
            (&[(Cpu, Dx12), (VirtualGpu, Vulkan)], (VirtualGpu, Vulkan), Vulkan),
            (&[software, (Other, Gl)], (Other, Gl), Gl),
            (&[software, (Cpu, Gl)], software, Gl),
        ] {
            let (chosen, loaded) = choose(&[&BACKENDS], all, &[]);
            assert_eq!((chosen, loaded.last()), (best, Some(&last_loaded)), "{all:?}");
        }
    }

    #[test]
    fn the_systems_order_stands_unless_the_player_prefers_a_kind() {
        let (laptop, desktop) = ([Cpu, IntegratedGpu, DiscreteGpu], [DiscreteGpu, IntegratedGpu]);
        for (preference, listed, best) in [
            (GpuPreference::System, &laptop[..], IntegratedGpu),
            (GpuPreference::System, &desktop, DiscreteGpu),
            (GpuPreference::Discrete, &laptop, DiscreteGpu),
            (GpuPreference::Integrated, &desktop, IntegratedGpu),
            (GpuPreference::Integrated, &[Cpu, DiscreteGpu], DiscreteGpu),
        ] {
            assert_eq!(listed.iter().min_by_key(|&&kind| preference.rank(kind)), Some(&best));
        }
    }

    #[test]
    fn an_adapter_that_will_not_open_yields_to_the_next() {
        let all = [(DiscreteGpu, Vulkan), (IntegratedGpu, Vulkan), (Other, Gl), (Cpu, Vulkan)];
        for broken in 1..all.len() {
            assert_eq!(choose(&[&BACKENDS], &all, &all[..broken]).0, all[broken]);
        }
    }

    #[test]
    fn a_backend_that_died_is_not_loaded_while_even_software_works() {
        let (all, groups) = ([(DiscreteGpu, Vulkan), (Cpu, Gl)], [&[Gl][..], &[Vulkan]]);
        assert_eq!(choose(&groups, &all, &[]), (all[1], vec![Gl]));
        assert_eq!(choose(&groups, &all, &all[1..]).0, all[0]);
    }
}
