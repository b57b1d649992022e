//! Cellular noise: Worley, "A cellular texture basis function" (1996), with one site in each square
//! of the lattice.

mod neighbours;
mod search;

use core::fmt;

use self::search::{Nearest, Sites};
use crate::domain::Domain;
use crate::lattice::{Axis, key_of};
use crate::{CellularSettings, NoiseError, Seed};

/// Cellular noise in 1 to 4 dimensions. Space is strewn with sites, and a site's cell is all that is
/// nearer to it than to any other.
///
/// ```
/// use samedice_noise::{Cellular, CellularSettings, Seed};
///
/// let settings = CellularSettings::new().frequency(1.0 / 500.0);
/// let biomes = Cellular::with_settings(Seed::new(42).fork("biomes"), settings)?;
/// let cell = biomes.at([1200.0, -35.0]);
/// let on_a_border = cell.second_distance - cell.distance < 0.05;
///
/// // Everywhere in a cell, the seed is the same.
/// assert_eq!(biomes.at(cell.site).seed(), cell.seed());
/// # Ok::<(), samedice_noise::NoiseError>(())
/// ```
#[derive(Clone, PartialEq)]
pub struct Cellular {
    seed: Seed,
    settings: CellularSettings,
    /// The parent of the cells' seeds.
    own: Seed,
    domain: Domain,
    axes: [Axis; 4],
}

/// What [`Cellular::at`] finds. Distances are in cell widths, that is, times the frequency.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Cell<const N: usize> {
    /// The distance to the nearest site. It is at most the diagonal of a unit cube: √N in a
    /// straight line.
    pub distance: f64,
    /// The distance to the next nearest. It equals `distance` on a border, and is at most the
    /// diagonal of a unit cube that is stretched to 1.5 along one axis.
    pub second_distance: f64,
    /// The nearest site. Where the noise tiles, it is the copy in the first period; a warp does not
    /// move it.
    pub site: [f64; N],
    /// The square of the lattice that holds that site. No other cell has it, except its copies in
    /// other periods.
    pub index: [i64; N],
    pub(crate) parent: Seed,
}

impl<const N: usize> Cell<N> {
    /// The cell's own seed, for its biome, colour or name.
    #[must_use]
    pub const fn seed(&self) -> Seed {
        self.parent.at(self.index)
    }
}

impl Cellular {
    /// Fully irregular cells, about 1 wide.
    #[must_use]
    pub fn new(seed: Seed) -> Self {
        Self::from_checked(seed, CellularSettings::new())
    }

    /// Cells with other settings.
    ///
    /// # Errors
    /// If a setting is outside its limits.
    pub fn with_settings(seed: Seed, settings: CellularSettings) -> Result<Self, NoiseError> {
        settings.check().map(|()| Self::from_checked(seed, settings))
    }

    fn from_checked(seed: Seed, settings: CellularSettings) -> Self {
        let own = seed.fork("samedice cellular");
        let axes = settings.period.map(|period| Axis::new(settings.frequency, period));
        Self { seed, settings, own, domain: Domain::new(own, settings.period, settings.warp), axes }
    }

    /// The cell that holds a point of 1 to 4 coordinates.
    ///
    /// A coordinate counts as 0 if it is not finite, or if it reaches 2^51 cell widths.
    #[cfg_attr(not(any(target_os = "none", target_family = "wasm")), inline(always))]
    #[must_use]
    pub fn at<const N: usize>(&self, point: [f64; N]) -> Cell<N> {
        const { assert!(matches!(N, 1..=4), "a point has 1 to 4 coordinates") };
        let (CellularSettings { jitter, metric, .. }, axes) = (self.settings, &self.axes);
        let point = self.domain.place(point.map(|x| if x.is_finite() { x } else { 0.0 }));
        let home: [_; N] = core::array::from_fn(|i| {
            axes[i].locate(if axes[i].reaches(point[i], -0.5) { point[i] } else { 0.0 }, -0.5)
        });
        let sites = &Sites { key: key_of(self.own), jitter, axes, home };
        let mut nearest = Nearest::none();
        if !neighbours::try_find(sites, metric, &mut nearest) {
            nearest = sites.search(metric);
        }
        let Nearest { square, bits, lengths } = nearest;

        let index: [i64; N] = core::array::from_fn(|axis| axes[axis].wrap(square[axis]));
        let offsets = sites.offsets(bits);
        let site =
            core::array::from_fn(|i| (index[i] as f64 + (0.5 + offsets[i])) / axes[i].frequency);
        let [distance, second_distance] = lengths.map(|length| metric.distance(length));
        Cell { distance, second_distance, site, index, parent: self.own }
    }

    /// The seed that it was made from.
    #[must_use]
    pub const fn seed(&self) -> Seed {
        self.seed
    }

    /// The settings that it was made with.
    #[must_use]
    pub const fn settings(&self) -> CellularSettings {
        self.settings
    }
}

impl fmt::Debug for Cellular {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { seed, settings, .. } = self;
        f.debug_struct("Cellular").field("seed", seed).field("settings", settings).finish()
    }
}
