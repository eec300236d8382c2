//! `morpion render`.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::ValueEnum;
use morpion::finding::printable;
use morpion::render::{Diagram, Style};
use morpion::{Game, Verdict};

use super::batch::BatchArgs;
use super::files::InputFile;
use super::input::{Job, Place};
use super::output::{Output, extension, spare_inputs};
use super::picture::{SceneFormat, StyleArgs, colored};
use super::report::{human, print_findings};
use super::status::{Failure, Outcome, Status};
use super::terminal::{Palette, counted};

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  morpion render game.txt\n  morpion render game.txt -o game.png\n  morpion render archive/ -o pictures/ --format svg"
)]
pub struct Args {
    /// Write this file, or a picture for each game into this folder [default: text on standard output]
    #[arg(short, long, value_name = "PATH")]
    output: Option<PathBuf>,
    /// The format [default: by the extension of -o; png for a folder]
    #[arg(long, value_enum, alias = "to")]
    format: Option<Format>,
    #[command(flatten)]
    batch: BatchArgs,
    #[command(flatten)]
    style: StyleArgs,
    /// Leave out the numbers of the moves
    #[arg(long, help_heading = "Drawing")]
    no_numbers: bool,
    /// Draw the position after move N
    #[arg(long, value_name = "N", alias = "upto", help_heading = "Drawing")]
    after: Option<usize>,
    /// Milliseconds from one move of a GIF to the next
    #[arg(long, value_name = "MS", default_value_t = 300, help_heading = "Drawing")]
    delay: u64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Format {
    Png,
    Svg,
    Gif,
    #[value(alias = "htm")]
    Html,
    #[value(alias = "txt")]
    Text,
}

impl Format {
    fn extension(self) -> &'static str {
        ["png", "svg", "gif", "html", "txt"][self as usize]
    }
}

pub fn run(args: &Args) -> Outcome {
    let output = args.output.as_deref();
    let has_many = args.batch.paths.len() > 1 || args.batch.paths[0].is_dir();
    let by_extension = output.and_then(extension).and_then(|name| Format::from_str(&name, true).ok());
    let is_folder = |path: &&Path| {
        path.is_dir()
            || path.to_string_lossy().ends_with(std::path::is_separator)
            || has_many && by_extension.is_none() && *path != "-"
    };
    if let Some(folder) = output.filter(is_folder) {
        return render_each(args, Some(folder), args.format.unwrap_or(Format::Png));
    }
    let format = match (args.format.or(by_extension), output) {
        (Some(format), _) => format,
        (None, Some(path)) if path != "-" => {
            return Err(Failure::of(path.display(), "a picture's name ends in .png, .svg, .gif, .html or .txt"));
        }
        (None, _) => Format::Text,
    };
    match output {
        None if format == Format::Text => render_each(args, None, format),
        _ if has_many => Err(Failure::new("there is a picture for each game: name a folder for them with `-o FOLDER`")),
        _ => render_one(args, format),
    }
}

fn render_one(args: &Args, format: Format) -> Outcome {
    let (file, read) = (InputFile::named(&args.batch.paths[0]), &args.batch.read);
    let verdict = read.record(&file)?.verify(&read.options());
    print_findings(&file.name, verdict.findings());
    let mut output = Output::open_for_other(args.output.as_deref())?;
    spare_inputs(args.output.as_deref(), &args.batch.paths)?;
    if output.is_terminal() && matches!(format, Format::Png | Format::Gif) {
        return Err(Failure::new("a terminal cannot show this format: name a file with `-o`"));
    }
    if let Some(picture) = draw(args, &verdict, format, output.palette()).map_err(|failure| file.failure(failure))? {
        output.write(picture)?;
        output.finish()?;
    }
    Ok(Status::of(verdict.is_valid()))
}

/// Writes a picture for each game into `folder`, or else to standard output.
fn render_each(args: &Args, folder: Option<&Path>, format: Format) -> Outcome {
    let mut output = Output::stdout();
    let (palette, error_palette) =
        (if folder.is_none() { output.palette() } else { Palette::default() }, Palette::for_stderr());
    let work = |job: Job| {
        let (place, record) = job.read();
        let verdict = record.verify(&args.batch.read.options());
        let findings = human::findings(&place.file.name, verdict.findings(), error_palette);
        (place, findings, verdict.is_valid(), draw(args, &verdict, format, palette))
    };
    let (mut names, mut written) = (Names { paths: &args.batch.paths, taken: HashSet::new() }, 0_u64);
    let status =
        args.batch.run(args.batch.files(), &mut output, work, |(place, findings, is_valid, picture), sink| {
            sink.remarks.push_str(&findings);
            sink.status.raise(Status::of(is_valid));
            match (picture, folder) {
                (Ok(None), _) => {}
                (Err(failure), _) => sink.trouble(&Failure::of(&place, failure)),
                (Ok(Some(picture)), None) => {
                    let is_only_one = args.batch.paths.len() == 1 && place.file.is_named && place.is_alone;
                    sink.output.write(if is_only_one {
                        String::new()
                    } else {
                        format!("{}{place}\n", if written > 0 { "\n" } else { "" })
                    })?;
                    sink.output.write(picture)?;
                    written += 1;
                }
                (Ok(Some(picture)), Some(folder)) => {
                    let path = folder.join(names.next(&place, format));
                    if let Err(failure) = spare_inputs(Some(&path), &args.batch.paths) {
                        sink.trouble(&failure);
                        return Ok(());
                    }
                    fs::create_dir_all(path.parent().unwrap_or(folder))
                        .map_err(|error| Failure::of(folder.display(), error))?;
                    Output::save(Some(&path), picture)?;
                    written += 1;
                }
            }
            Ok(())
        })?;
    if let Some(folder) = folder {
        super::terminal::remark(format_args!("{} written to {}", counted(written, "picture"), folder.display()));
    }
    output.finish()?;
    Ok(status)
}

/// Names pictures after their games' files, keeping the layout of a folder. No two get one name.
struct Names<'a> {
    paths: &'a [PathBuf],
    taken: HashSet<String>,
}

impl Names<'_> {
    fn next(&mut self, place: &Place, format: Format) -> PathBuf {
        let path = &place.file.path;
        let in_folder =
            self.paths.iter().find_map(|folder| path.strip_prefix(folder.strip_prefix(".").unwrap_or(folder)).ok());
        let relative = match in_folder {
            _ if place.file.is_stdin() => Path::new("game"),
            Some(relative) if !place.file.is_named => relative,
            _ => Path::new(path.file_name().unwrap_or_default()),
        };
        let game = if place.is_alone { String::new() } else { format!("-{}", place.game) };
        // A text picture under its game's own name could replace another game.
        let end = if format == Format::Text { "grid.txt" } else { format.extension() };
        let (stem, whole) = (relative.with_extension(""), relative.display());
        let mut candidates = [format!("{}{game}.{end}", stem.display()), format!("{whole}{game}.{end}")]
            .into_iter()
            .chain((2..).map(|copy| format!("{whole}{game}.{copy}.{end}")));
        // Some file systems take names that differ in case for one.
        candidates.find(|name| self.taken.insert(name.to_lowercase())).unwrap_or_default().into()
    }
}

/// The picture's bytes, unless there is nothing to draw.
fn draw(args: &Args, verdict: &Verdict, format: Format, palette: Palette) -> Result<Option<Vec<u8>>, Failure> {
    let Some(game) = verdict.legal_prefix() else { return Ok(None) };
    let prefix: Option<Game> = match args.after {
        Some(moves) if moves > game.score() && verdict.is_valid() => {
            return Err(Failure::new(format!("there is no move {moves}: the game has {}", game.score())));
        }
        Some(moves) if moves < game.score() => Some(game.prefix(moves)),
        _ => None,
    };
    let diagram = match &prefix {
        Some(prefix) if verdict.is_valid() => {
            let heading = format!("{} · after move {} of {}", game.class(), prefix.score(), game.score());
            let whole = Diagram::of(game);
            Diagram::of(prefix).with_caption(heading, whole.caption().skip(1).map(str::to_owned))
        }
        Some(prefix) => {
            let heading = format!("{} · invalid record, after move {}", game.class(), prefix.score());
            Diagram::of(prefix).with_faults([]).with_caption(heading, [verdict.findings()[0].message.clone()])
        }
        None => Diagram::of_verdict(verdict).expect("it has a legal prefix"),
    };
    let style = Style { numbers: !args.no_numbers, ..args.style.style() };
    let too_large = |error| Failure::new(format!("{error}; try a smaller `--cell`"));
    let scene_format = match format {
        Format::Text => {
            let palette = if args.style.monochrome { Palette::default() } else { palette };
            let grid = colored(&diagram.text(style.numbers).map_err(Failure::new)?, palette);
            return Ok(Some(
                format!("{grid}\n{}\n", printable(&diagram.caption().collect::<Vec<_>>().join(" · "))).into_bytes(),
            ));
        }
        Format::Html => {
            let page = diagram.carrying_record().map_err(Failure::new)?.html(&style).map_err(too_large)?;
            return Ok(Some(page.into_bytes()));
        }
        Format::Png => SceneFormat::Png,
        Format::Svg => SceneFormat::Svg,
        Format::Gif => SceneFormat::Gif,
    };
    let diagram = if format == Format::Gif { diagram } else { diagram.carrying_record().map_err(Failure::new)? };
    scene_format.encode(&diagram.scene(&style).map_err(too_large)?, Duration::from_millis(args.delay)).map(Some)
}
