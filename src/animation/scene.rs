//! The picture of a game, laid out as in the main window and redrawn only where it changes.

use std::collections::HashMap;

use engine::rules::Size;
use tiny_skia::Pixmap;

use super::raster::Raster;
use super::view::View;
use crate::art::{self, CounterIcon, Effect, Face, Skin, Tile};
use crate::rect::Rect;

/// The side of a cell at zoom 1, which the classic measures are given for.
const CLASSIC_CELL: i32 = 16;
const LARGE_CELL: i32 = 24;
/// A board with a longer side than this is drawn at zoom 1.
const MOST_LARGE_CELLS: u8 = 50;
/// The header is never narrower than this many cells, so that its counters fit.
const HEADER_CELLS: i32 = 8;

/// Where everything goes, in pixels.
#[derive(Clone, Copy)]
pub struct Layout {
    pub cell: i32,
    /// The caption lies below this.
    whole: Rect,
    header: Rect,
    /// It runs from the left edge of one counter to the right edge of the other.
    counters: Rect,
    face: Rect,
    pub grid: Rect,
}

fn scaled(classic: i32, cell: i32) -> i32 {
    (classic * cell + CLASSIC_CELL / 2) / CLASSIC_CELL
}

impl Layout {
    pub fn new(board: Size) -> Self {
        let is_small = board.width.max(board.height) <= MOST_LARGE_CELLS;
        let cell = if is_small { LARGE_CELL } else { CLASSIC_CELL };
        let px = |classic| scaled(classic, cell);
        let (width, height) = (i32::from(board.width) * cell, i32::from(board.height) * cell);
        let (inside, margin, rim) = (width.max(HEADER_CELLS * cell), px(12), px(12) - px(3));
        let whole = Rect::new((0, 0), (inside + 2 * margin, px(55) + height + margin));
        let header = Rect::new((rim, rim), (whole.width - 2 * rim, px(55) - 2 * rim));
        Self {
            cell,
            whole,
            header,
            counters: header.centred((header.width - 2 * px(8), px(23))),
            face: Rect { height: header.height + 1, ..header }.centred((px(24), px(24))),
            grid: Rect::new(((whole.width - width) / 2, px(55)), (width, height)),
        }
    }

    fn px(&self, classic: i32) -> i32 {
        scaled(classic, self.cell)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Sprite {
    Tile(Tile, Effect),
    Face(Face),
    Digit(char),
    CounterIcon(CounterIcon),
}

#[derive(Clone, Copy, PartialEq)]
struct Header {
    mines_left: i64,
    face: Face,
    seconds: i64,
}

pub struct Scene {
    skin: Skin,
    board: Size,
    layout: Layout,
    sprites: HashMap<(Sprite, i32), Option<Pixmap>>,
    arrow: Option<Pixmap>,
    /// The picture without the pointer.
    backdrop: Raster,
    raster: Raster,
    /// These three are what has been drawn.
    tiles: Vec<Option<Sprite>>,
    header: Option<Header>,
    pointer: Option<Rect>,
}

impl Scene {
    pub fn new(board: Size, skin: Skin, caption: &str) -> Self {
        let layout = Layout::new(board);
        let (width, band) = (layout.whole.width, layout.cell);
        let mut backdrop = Raster::new((width, layout.whole.height + band), skin.frame().face);
        if let Some(line) = art::caption(skin, caption, width as u32, band as u32) {
            backdrop.paste(&line, (0, layout.whole.height));
        }
        let mut scene = Self {
            skin,
            board,
            sprites: HashMap::new(),
            arrow: art::pointer(layout.cell as u32),
            layout,
            raster: backdrop.clone(),
            backdrop,
            tiles: vec![None; board.area()],
            header: None,
            pointer: None,
        };
        let (frame, Layout { whole, header, grid, .. }) = (skin.frame(), scene.layout);
        let thick = scene.layout.px(3);
        if !skin.is_flat() {
            scene.backdrop.bevel(whole, thick, [frame.light, frame.shadow]);
        }
        scene.sink(header, scene.layout.px(2));
        scene.sink(grid.grown(thick), thick);
        scene.raster.restore(whole, &scene.backdrop);
        scene
    }

    pub fn raster(&self) -> &Raster {
        &self.raster
    }

    /// Brings the picture up to date, and returns the areas that it has drawn in.
    pub fn draw(&mut self, view: &View) -> Vec<Rect> {
        let mut redrawn = self.draw_tiles(view);
        let header =
            Header { mines_left: view.mines_left(), face: view.face(), seconds: view.seconds() };
        let before = self.header.replace(header);
        if before.is_none_or(|before| before.mines_left != header.mines_left) {
            redrawn.push(self.draw_counter(CounterIcon::Flag, header.mines_left));
        }
        if before.is_none_or(|before| before.seconds != header.seconds) {
            redrawn.push(self.draw_counter(CounterIcon::Clock, header.seconds));
        }
        if before.is_none_or(|before| before.face != header.face) {
            redrawn.push(self.paste(Sprite::Face(header.face), self.layout.face));
        }
        redrawn.extend(self.pointer.take());
        for &area in &redrawn {
            self.raster.restore(area, &self.backdrop);
        }
        if let Some((place, arrow)) = view.pointer.zip(self.arrow.as_ref()) {
            let Layout { grid, cell, .. } = self.layout;
            // A file may put the pointer any distance away.
            let pixels = |cells: f32| i32::from((cells * cell as f32).round() as i16);
            let corner = (grid.x + pixels(place.0) - 1, grid.y + pixels(place.1) - 1);
            self.pointer = Some(self.raster.paste(arrow, corner));
        }
        redrawn.extend(self.pointer);
        redrawn
    }

    fn draw_tiles(&mut self, view: &View) -> Vec<Rect> {
        let (tile_of, lit) = (view.tiles(), view.pointed_at().filter(|_| self.skin.is_flat()));
        let (Layout { grid, cell: side, .. }, mut redrawn) = (self.layout, Vec::new());
        for (index, cell) in self.board.cells().enumerate() {
            let tile = tile_of(cell);
            let is_lit = lit == Some(cell) && tile.is_raised();
            let sprite = Sprite::Tile(tile, if is_lit { Effect::Lit } else { Effect::Plain });
            if self.tiles[index].replace(sprite) != Some(sprite) {
                let corner = (grid.x + i32::from(cell.x) * side, grid.y + i32::from(cell.y) * side);
                redrawn.push(self.paste(sprite, Rect::new(corner, (side, side))));
            }
        }
        redrawn
    }

    /// A counter has its side of the header to itself, as it may gain or lose a digit.
    fn draw_counter(&mut self, counted: CounterIcon, value: i64) -> Rect {
        let icon = self.skin.is_flat().then_some(Sprite::CounterIcon(counted));
        let text = format!("{value:03}");
        let places: Vec<_> = icon.into_iter().chain(text.chars().map(Sprite::Digit)).collect();

        let (Layout { counters, face, .. }, line) = (self.layout, self.layout.px(1));
        let room = face.x - counters.x - self.layout.px(3);
        let digit = self.layout.px(13).min(room / places.len() as i32);
        let at_its_end = |width| match counted {
            CounterIcon::Flag => Rect { width, ..counters },
            CounterIcon::Clock => Rect { x: counters.right() - width, width, ..counters },
        };
        let (side, counter) =
            (at_its_end(room).grown(line), at_its_end(digit * places.len() as i32));
        self.backdrop.fill(side, self.skin.frame().face);
        self.sink(counter.grown(line), line);
        for (place, sprite) in (0..).zip(places) {
            self.paste(sprite, Rect { x: counter.x + place * digit, width: digit, ..counter });
        }
        side
    }

    fn sink(&mut self, area: Rect, depth: i32) {
        if !self.skin.is_flat() {
            self.backdrop.bevel(area, depth, [self.skin.frame().shadow, self.skin.frame().light]);
        }
    }

    fn paste(&mut self, sprite: Sprite, area: Rect) -> Rect {
        let (skin, width, height) = (self.skin, area.width as u32, area.height as u32);
        let drawn = self.sprites.entry((sprite, area.width)).or_insert_with(|| match sprite {
            Sprite::Tile(tile, effect) => art::tile(skin, tile, effect, width),
            Sprite::Face(face) => art::face(skin, face, width),
            Sprite::Digit(symbol) => art::digit(skin, symbol, width, height),
            Sprite::CounterIcon(icon) => art::counter_icon(skin, icon, width, height),
        });
        if let Some(pixmap) = drawn {
            self.backdrop.paste(pixmap, (area.x, area.y));
        }
        area
    }
}
