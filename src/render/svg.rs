//! A scene as SVG. Text is drawn as outlines, so the picture needs no font.

use std::fmt::{self, Write};

use tiny_skia::{Path, PathSegment};

use super::scene::{Scene, Shape};
use crate::finding::printable;
use crate::notation::push_number;

/// `text` as the content of an element or attribute of XML or HTML.
pub(super) fn escaped(text: &str) -> impl fmt::Display {
    fmt::from_fn(move |f| {
        printable(text).chars().try_for_each(|character| match character {
            '&' | '<' | '>' | '"' | '\'' => write!(f, "&#{};", u32::from(character)),
            // XML has no way to write these.
            '\u{fffe}' | '\u{ffff}' => f.write_char('␦'),
            _ => f.write_char(character),
        })
    })
}

/// Appends `value` to a hundredth, in few characters. Formatting floats would take most of the time of an SVG.
fn push_length(out: &mut String, value: f32) {
    let hundredths = (value.abs() * 100.0 + 0.5) as i32;
    if value < 0.0 && hundredths > 0 {
        out.push('-');
    }
    push_number(out, hundredths / 100);
    let (tenths, last) = (hundredths / 10 % 10, hundredths % 10);
    if tenths + last > 0 {
        out.push('.');
        push_number(out, tenths);
    }
    if last > 0 {
        push_number(out, last);
    }
}

fn push_path(out: &mut String, outline: &Path) {
    for segment in outline.segments() {
        let (command, points) = match segment {
            PathSegment::MoveTo(end) => ('M', &[end][..]),
            PathSegment::LineTo(end) => ('L', &[end][..]),
            PathSegment::QuadTo(control, end) => ('Q', &[control, end][..]),
            PathSegment::CubicTo(first, second, end) => ('C', &[first, second, end][..]),
            PathSegment::Close => ('Z', &[][..]),
        };
        out.push(command);
        for (index, coordinate) in points.iter().flat_map(|point| [point.x, point.y]).enumerate() {
            out.extend((index > 0).then_some(' '));
            push_length(out, coordinate);
        }
    }
}

impl Scene {
    /// The last step as an SVG file, which carries the scene's record if it has one.
    pub fn to_svg(&self) -> String {
        let mut out = String::with_capacity(64 * self.shapes.len());
        self.write_svg(&mut out, self.shapes_at(self.last_step).collect(), false);
        out
    }

    /// With `marks_steps`, a group that is not always shown says in `data-from` and `data-until` when it is.
    pub(super) fn write_svg(&self, out: &mut String, shapes: Vec<&Shape>, marks_steps: bool) {
        let Self { width, height, background, .. } = self;
        // Writing to a string cannot fail.
        let _ = writeln!(
            out,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img">"#
        );
        let _ = writeln!(out, "<title>{}</title>", escaped(&self.title));
        if let Some(record) = &self.record {
            let _ = writeln!(out, r#"<metadata id="{}">{}</metadata>"#, record.svg_id, record.text);
        }
        // Several pictures may be pasted into one page, where their ids must differ.
        let mut outlines: Vec<Option<(String, String)>> = vec![None; self.outlines.len()];
        for shape in &shapes {
            outlines[shape.figure].get_or_insert_with(|| {
                let mut path = String::new();
                push_path(&mut path, &self.outlines[shape.figure]);
                let hash =
                    path.bytes().fold(0_u64, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
                (format!("f{}-{:05x}", shape.figure, hash >> 44), path)
            });
        }
        out.push_str("<defs>\n");
        outlines.iter().flatten().for_each(|(id, path)| out.extend([r#"<path id=""#, id, r#"" d=""#, path, "\"/>\n"]));
        let _ = writeln!(out, "</defs>\n<rect width=\"{width}\" height=\"{height}\" fill=\"{background}\"/>");
        for group in shapes.chunk_by(|a, b| a.color == b.color && (!marks_steps || a.steps == b.steps)) {
            let Shape { color, steps, .. } = group[0];
            let _ = write!(out, r#"<g fill="{color}""#);
            if marks_steps && *steps != (0..u32::MAX) {
                let _ = write!(out, r#" data-from="{}" data-until="{}""#, steps.start, steps.end);
                out.extend((!steps.contains(&self.last_step)).then_some(r#" display="none""#));
            }
            out.push('>');
            for shape in group {
                let id = outlines[shape.figure].as_ref().map_or("", |(id, _)| id);
                out.push_str(r##"<use href="#"##);
                out.push_str(id);
                out.push_str(r#"" x=""#);
                push_length(out, shape.at[0]);
                out.push_str(r#"" y=""#);
                push_length(out, shape.at[1]);
                out.push_str("\"/>");
            }
            out.push_str("</g>\n");
        }
        out.push_str("</svg>\n");
    }
}
