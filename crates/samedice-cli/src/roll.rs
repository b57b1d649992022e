//! `samedice roll`.

use std::io::{self, Write};

use anyhow::{Context, Result, ensure};
use clap::{ArgMatches, Args, Command, FromArgMatches};
use samedice::Draw;
use samedice::games::__private::{dice_warning, odds_with_tails};
use samedice::games::{Dice, DiceTemplate, Die};

use crate::figures::{percent, rounded};
use crate::given::Given;
use crate::numbers;
use crate::output::{Out, print, tell};
use crate::seed_path::{Source, typed_seed};

/// Roll dice, or print their exact odds
#[derive(Args)]
#[command(after_help = "Examples:
  samedice roll 42 '2d20kh1 + 5'
  samedice roll 'misty isles' --fork stats 4d6dl1 --count 6 --each
  samedice roll 42 '1d8 + @str' --given str=3
  samedice roll --odds '3d6!'")]
pub(crate) struct Roll {
    #[command(flatten)]
    first_word: FirstWord,
    #[command(flatten)]
    source: Source,
    /// Such as 3d6+2, d%, 4dF, 2d20kh1, 4d6dl1, 3d6!, 2d6r1, 2d6ro<3, 5d10>=8 or max(d8,d6)
    dice: Vec<String>,
    #[command(flatten)]
    given: Given,
    /// How many rolls
    #[arg(short = 'n', long, value_parser = numbers::count, default_value_t = 1)]
    count: u64,
    /// Show each die after the total, and then each label's total. What is dropped is in round brackets
    #[arg(long)]
    each: bool,
    /// Print the chance of each total. The seed may then be left out
    #[arg(long, conflicts_with_all = ["count", "each"])]
    odds: bool,
}

impl Roll {
    pub(crate) fn run(self) -> Result<()> {
        let (template, doubt) = self.read_dice()?;
        let dice = template.given(&self.given.values()?).with_context(|| {
            format!("{} with the values of --given", named(&template.to_string()))
        })?;
        if let Some(warning) = dice_warning(&dice) {
            tell(warning);
        }
        if self.odds {
            print_odds(&dice)?;
            doubt.as_deref().inspect(|doubt| tell(doubt));
            return Ok(());
        }
        let mut rng = self.source.generator();
        print(|out| {
            (0..self.count).try_for_each(|_| {
                if !self.each {
                    return writeln!(out, "{}", rng.draw(&dice));
                }
                let roll = dice.roll(&mut rng);
                write!(out, "{}", roll.total)?;
                let mut groups = roll.dice.chunk_by(|a, b| a.group == b.group);
                groups.try_for_each(|group| write_group(out, group))?;
                for part in &roll.parts {
                    write!(
                        out,
                        ", {} {}",
                        part.label,
                        bracketed(part.total.to_string(), part.kept)
                    )?;
                }
                writeln!(out)
            })
        })
    }

    /// The dice, and any doubt about where they start.
    fn read_dice(&self) -> Result<(DiceTemplate, Option<String>)> {
        let FirstWord { text: first, follows_odds } = &self.first_word;
        let rest = self.dice.join(" ");
        let whole = parse(format!("{first} {rest}").trim_end());
        if self.lacks_seed() {
            ensure!(self.odds, "give a seed and then the dice, as in: roll 42 3d6");
            return Ok((whole?, None));
        }
        // The odds need no seed, so the first word may as well start the dice.
        match (whole.ok().filter(|_| self.odds), parse(&rest)) {
            (None, dice) => Ok((dice?, None)),
            (Some(whole), Err(_)) => Ok((whole, None)),
            (Some(whole), Ok(dice)) => {
                let choice = format!("write --odds {whole} or --odds {dice}");
                ensure!(!follows_odds, "{first} may be a seed or part of the dice; {choice}");
                Ok((dice, Some(format!("{first} was taken for a seed; to be sure, {choice}"))))
            }
        }
    }

    /// Whether the dice start where the seed should be, as in `roll 3d6 + 2`.
    fn lacks_seed(&self) -> bool {
        let first = &self.first_word.text;
        let is_dice = first.contains(['d', 'D']) && first.parse::<DiceTemplate>().is_ok();
        let continues =
            |next: &String| next.starts_with(['+', '-', '*', '/']) && (is_dice || next.len() == 1);
        self.dice.first().is_none_or(continues)
    }
}

fn parse(text: &str) -> Result<DiceTemplate> {
    text.parse().with_context(|| named(text))
}

fn named(text: &str) -> String {
    format!("the dice {:?}", &text[..text.floor_char_boundary(60)])
}

fn bracketed(text: String, is_kept: bool) -> String {
    if is_kept { text } else { format!("({text})") }
}

fn write_group(out: &mut Out, group: &[Die]) -> io::Result<()> {
    let shown = |die: &Die| {
        let faces = Vec::from_iter(die.faces.iter().map(i64::to_string)).join("!");
        bracketed(faces, die.kept)
    };
    write!(out, " [{}]", Vec::from_iter(group.iter().map(shown)).join(" "))
}

fn print_odds(dice: &Dice) -> Result<()> {
    let mean = dice.mean().map(|mean| format!(", mean {}", rounded(mean))).unwrap_or_default();
    let summary = format!("{dice}: from {} to {}{mean}", dice.min(), dice.max());
    let odds = odds_with_tails(dice).with_context(|| summary.clone())?;
    let width = dice.min().to_string().len().max(dice.max().to_string().len()).max("total".len());
    print(|out| {
        writeln!(out, "{summary}\n{:>width$}  {:>13}  {:>13}", "total", "chance", "at least")?;
        odds.iter().try_for_each(|&(total, chance, at_least)| {
            writeln!(out, "{total:>width$}  {:>13}  {:>13}", percent(chance), percent(at_least))
        })
    })
}

/// The seed's argument, as it was typed.
struct FirstWord {
    text: String,
    follows_odds: bool,
}

impl FromArgMatches for FirstWord {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let follows_odds = matches.index_of("odds") < matches.index_of("seed");
        Ok(Self { text: typed_seed(matches), follows_odds })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|word| *self = word)
    }
}

impl Args for FirstWord {
    fn augment_args(command: Command) -> Command {
        command
    }

    fn augment_args_for_update(command: Command) -> Command {
        command
    }
}
