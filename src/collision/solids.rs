//! A level's walls, indexed once.

use glam::{UVec2, Vec2, uvec2};

use crate::collision::free_spot::spots_around;
use crate::collision::{Aabb, Impact, Ray, Shape, move_and_slide};

const SMALLEST_CELL: f32 = 128.0;
const MOST_CELLS_A_SIDE: f32 = 512.0;
/// A shape over more cells than this is kept aside, so that memory follows the number of shapes.
const MOST_CELLS_A_SHAPE: u32 = 256;
const SPOTS_A_RING: u16 = 128;

/// Walls that stay put, in a grid that finds the near ones quickly. The bounds are a wall too.
///
/// ```
/// use starfall::collision::{Aabb, Shape, Solids, vec2};
///
/// let mut solids = Solids::new(Aabb::from_corner(vec2(0.0, 0.0), vec2(640.0, 480.0)));
/// let crate_box = Aabb::from_corner(vec2(100.0, 100.0), vec2(64.0, 64.0));
/// let id = solids.insert(Shape::Box(crate_box));
/// assert!(solids.blocks(&crate_box.moved(vec2(30.0, 0.0))));
/// solids.remove(id);
/// assert!(!solids.blocks(&crate_box));
/// ```
#[derive(Clone, Debug)]
pub struct Solids {
    bounds: Aabb,
    /// By id, with their bounds. The ids of removed shapes are in `vacant`.
    shapes: Vec<Option<(Aabb, Shape)>>,
    vacant: Vec<usize>,
    cells_per_pixel: f32,
    grid_size: UVec2,
    /// Row by row, then one more list for the shapes kept aside.
    cells: Vec<Vec<u32>>,
}

impl Solids {
    /// An empty room.
    pub fn new(bounds: Aabb) -> Self {
        let cell = SMALLEST_CELL.max(bounds.size().max_element() / MOST_CELLS_A_SIDE);
        let grid_size = (bounds.size() / cell).as_uvec2() + 1;
        Self {
            bounds,
            shapes: Vec::new(),
            vacant: Vec::new(),
            cells_per_pixel: 1.0 / cell,
            grid_size,
            cells: vec![Vec::new(); (grid_size.x * grid_size.y + 1) as usize],
        }
    }

    /// The room that everything stays inside.
    #[inline]
    pub fn bounds(&self) -> Aabb {
        self.bounds
    }

    /// Adds a wall, and returns its id. Ids count up from 0; those of removed walls come again.
    pub fn insert(&mut self, shape: Shape) -> usize {
        let id = self.vacant.pop().unwrap_or_else(|| {
            self.shapes.push(None);
            self.shapes.len() - 1
        });
        let bounds = shape.bounds();
        for list in self.lists_for(&bounds) {
            self.cells[list].push(id as u32);
        }
        self.shapes[id] = Some((bounds, shape));
        id
    }

    /// Takes a wall away.
    pub fn remove(&mut self, id: usize) -> Option<Shape> {
        let (bounds, shape) = self.shapes.get_mut(id)?.take()?;
        for list in self.lists_for(&bounds) {
            self.cells[list].retain(|&kept| kept as usize != id);
        }
        self.vacant.push(id);
        Some(shape)
    }

    /// The wall with this id.
    pub fn get(&self, id: usize) -> Option<&Shape> {
        self.shapes.get(id)?.as_ref().map(|(_, shape)| shape)
    }

    /// The walls whose bounds overlap `area`, each once, with their ids.
    pub fn near(&self, area: Aabb) -> impl Iterator<Item = (usize, &Shape)> {
        let first = self.cell_at(area.min);
        let listed = move |list: usize| {
            self.cells[list].iter().filter_map(move |&id| {
                let (bounds, shape) = self.shapes[id as usize].as_ref()?;
                bounds
                    .overlaps(&area)
                    .then_some((id as usize, bounds, shape))
            })
        };
        let in_cells = cells_between(first, self.cell_at(area.max)).flat_map(move |cell| {
            // A shape in several of the cells is reported by the first of them.
            listed(self.list_of(cell))
                .filter(move |(_, bounds, _)| self.cell_at(bounds.min).max(first) == cell)
        });
        let all = in_cells.chain(listed(self.cells.len() - 1));
        all.map(|(id, _, shape)| (id, shape))
    }

    /// Whether `hitbox` overlaps a wall or pokes out of the bounds.
    pub fn blocks(&self, hitbox: &Aabb) -> bool {
        !self.bounds.encloses(hitbox)
            || self
                .near(*hitbox)
                .any(|(_, shape)| shape.overlaps_box(hitbox))
    }

    /// The first wall on `ray`, with its id. The bounds do not count.
    pub fn cast(&self, ray: &Ray) -> Option<(usize, Impact)> {
        let near = self.near(ray.bounds().inflated(Vec2::ONE));
        let impacts = near.filter_map(|(id, shape)| Some((id, ray.hits_shape(shape)?)));
        impacts.min_by(|(_, a), (_, b)| a.time.total_cmp(&b.time))
    }

    /// The centre nearest to `centre` at which a box of `size` is free. A gap is found if
    /// it leaves about a twentieth of its distance to spare.
    pub fn nearest_free(&self, centre: Vec2, size: Vec2) -> Option<Vec2> {
        let centre = self.bounds.inflated(-size).closest_point(centre);
        let mut spots = spots_around(centre, self.bounds.size().length(), SPOTS_A_RING);
        let free = spots.find(|&spot| !self.blocks(&Aabb::from_centre(spot, size)))?;
        Some(move_and_slide(free, size, centre - free, self))
    }

    /// Whether the bounds are the only wall that it has ever had.
    #[inline]
    pub(super) fn is_bare(&self) -> bool {
        self.shapes.is_empty()
    }

    /// The four walls outside the bounds.
    pub(super) fn rim(&self) -> [Aabb; 4] {
        let (Aabb { min, max }, far) = (self.bounds, Vec2::MAX);
        [
            Aabb::new(-far, Vec2::new(min.x, far.y)),
            Aabb::new(-far, Vec2::new(far.x, min.y)),
            Aabb::new(Vec2::new(max.x, -far.y), far),
            Aabb::new(Vec2::new(-far.x, max.y), far),
        ]
    }

    fn lists_for(&self, bounds: &Aabb) -> Vec<usize> {
        let (first, last) = (self.cell_at(bounds.min), self.cell_at(bounds.max));
        if (last.max(first) - first + 1).element_product() > MOST_CELLS_A_SHAPE {
            return vec![self.cells.len() - 1];
        }
        cells_between(first, last)
            .map(|cell| self.list_of(cell))
            .collect()
    }

    fn cell_at(&self, point: Vec2) -> UVec2 {
        ((point - self.bounds.min) * self.cells_per_pixel)
            .as_uvec2()
            .min(self.grid_size - 1)
    }

    fn list_of(&self, cell: UVec2) -> usize {
        (cell.y * self.grid_size.x + cell.x) as usize
    }
}

impl Extend<Shape> for Solids {
    fn extend<T: IntoIterator<Item = Shape>>(&mut self, shapes: T) {
        for shape in shapes {
            self.insert(shape);
        }
    }
}

fn cells_between(first: UVec2, last: UVec2) -> impl Iterator<Item = UVec2> {
    (first.y..last.y + 1).flat_map(move |y| (first.x..last.x + 1).map(move |x| uvec2(x, y)))
}
