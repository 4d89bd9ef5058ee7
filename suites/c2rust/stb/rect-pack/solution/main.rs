//! Packs batches of rectangles into one area, keeping track of its skyline.

use std::cmp::Reverse;

#[derive(Clone, Copy)]
struct Point {
    x: i64,
    y: i64,
}

struct Packer {
    width: i64,
    height: i64,
    node_count: usize,
    minimizes_waste: bool,
    alignment: i64,
    /// The last point only marks the right edge.
    skyline: Vec<Point>,
}

impl Packer {
    /// Returns the top and the waste for a span of the skyline.
    fn measure(&self, left: i64, span: i64) -> (i64, i64) {
        let (mut top, mut waste, mut seen) = (0, 0, 0);
        for level in self.skyline.windows(2) {
            let (Point { x, y }, next) = (level[0], level[1].x);
            if next <= left || x >= left + span {
                continue;
            }
            if y > top {
                waste += seen * (y - top);
                top = y;
                seen += next - x.max(left);
            } else {
                let covered = (next - x).min(span - seen);
                waste += covered * (top - y);
                seen += covered;
            }
        }
        (top, waste)
    }

    fn choose_place(&self, span: i64) -> Option<Point> {
        let mut candidates: Vec<i64> = self.skyline.iter().map(|point| point.x).collect();
        if self.minimizes_waste {
            candidates.extend(self.skyline.iter().map(|point| point.x - span));
        }
        candidates
            .into_iter()
            .filter(|&x| x >= 0 && x + span <= self.width)
            .map(|x| {
                let (top, waste) = self.measure(x, span);
                (top, if self.minimizes_waste { waste } else { 0 }, x)
            })
            .min()
            .map(|(y, _, x)| Point { x, y })
    }

    fn pack(&mut self, (width, height): (i64, i64)) -> Option<Point> {
        if width == 0 || height == 0 {
            return Some(Point { x: 0, y: 0 });
        }
        let span = (width + self.alignment - 1) / self.alignment * self.alignment;
        let place = self.choose_place(span)?;
        let level_count = self.skyline.len() - 1;
        if place.y + height > self.height || level_count > self.node_count {
            return None;
        }
        let right = place.x + width;
        let first = self.skyline.partition_point(|point| point.x < place.x);
        let end = self.skyline.partition_point(|point| point.x <= right);
        let mut replacement = vec![Point {
            x: place.x,
            y: place.y + height,
        }];
        if let Some(last) = self.skyline[first..end].last() {
            replacement.push(Point {
                x: right,
                y: last.y,
            });
        }
        self.skyline.splice(first..end, replacement);
        Some(place)
    }

    /// Packs the tallest first, and returns the places in the given order.
    fn pack_batch(&mut self, sizes: &[(i64, i64)]) -> Vec<Option<Point>> {
        let mut order: Vec<usize> = (0..sizes.len()).collect();
        order.sort_by_key(|&index| Reverse((sizes[index].1, sizes[index].0)));
        let mut places = vec![None; sizes.len()];
        for index in order {
            places[index] = self.pack(sizes[index]);
        }
        places
    }
}

fn number(text: &str) -> i64 {
    text.parse().expect("a number")
}

fn main() {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let [width, height, nodes, heuristic, alignment, batches @ ..] = &args[..] else {
        return;
    };
    let (width, nodes) = (number(width), number(nodes));
    let mut packer = Packer {
        width,
        height: number(height),
        node_count: nodes as usize,
        minimizes_waste: heuristic == "best",
        alignment: match alignment.as_str() {
            "exact" => 1,
            _ => (width + nodes - 1) / nodes,
        },
        skyline: vec![Point { x: 0, y: 0 }, Point { x: width, y: 0 }],
    };
    for batch in batches {
        let sizes: Vec<(i64, i64)> = batch
            .split(',')
            .filter_map(|size| size.split_once('x'))
            .map(|(width, height)| (number(width), number(height)))
            .collect();
        let places = packer.pack_batch(&sizes);
        for ((width, height), place) in sizes.iter().zip(&places) {
            match place {
                Some(Point { x, y }) => println!("{width}x{height} at {x},{y}"),
                None => println!("{width}x{height} does not fit"),
            }
        }
        let all_fit = places.iter().all(Option::is_some);
        println!("{}", if all_fit { "complete" } else { "incomplete" });
    }
}
