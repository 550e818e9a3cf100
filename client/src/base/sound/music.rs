//! The music is a loop of eight bars of Cuban son: a 2-3 clave, the bass's tumbao,
//! an off-beat piano and maracas.

use super::synth::Track;

/// Seconds in an eighth note, at 184 quarter notes a minute.
const EIGHTH: f32 = 0.163;
const BAR: usize = 8;
/// The eighth notes, within two bars, on which the clave and the piano play.
const CLAVE: [usize; 5] = [2, 4, 8, 11, 14];
const MONTUNO: [usize; 9] = [0, 2, 3, 5, 7, 9, 11, 13, 15];

/// A bar's harmony, as MIDI notes.
struct Chord {
    root: u8,
    voicing: [u8; 3],
}

const A_MINOR: Chord = Chord {
    root: 45,
    voicing: [69, 60, 64],
};
const D_MINOR: Chord = Chord {
    root: 38,
    voicing: [69, 62, 65],
};
const E_SEVEN: Chord = Chord {
    root: 40,
    voicing: [68, 62, 64],
};
const F_MAJOR: Chord = Chord {
    root: 41,
    voicing: [69, 60, 65],
};
const G_MAJOR: Chord = Chord {
    root: 43,
    voicing: [71, 62, 67],
};
const BARS: [Chord; 8] = [
    A_MINOR, D_MINOR, E_SEVEN, D_MINOR, A_MINOR, G_MAJOR, F_MAJOR, E_SEVEN,
];

pub(super) fn render() -> Vec<f32> {
    let eighths = BARS.len() * BAR;
    let mut track = Track::new(eighths as f32 * EIGHTH);
    for eighth in 0..eighths {
        let at = eighth as f32 * EIGHTH;
        // Bass and piano reach each chord before its bar does.
        let chord = &BARS[(eighth + 2) / BAR % BARS.len()];
        track.hiss(at, 0.06, 0.95, if eighth % 2 == 0 { 0.11 } else { 0.06 });
        if CLAVE.contains(&(eighth % (2 * BAR))) {
            track.ring(at, 2480.0, 0.02, 0.35);
        }
        match eighth % BAR {
            3 => bass(&mut track, at, chord.root + 7),
            6 => bass(&mut track, at, chord.root),
            _ => {}
        }
        if let Some(stroke) = MONTUNO.iter().position(|&step| step == eighth % (2 * BAR)) {
            let [top, low, middle] = chord.voicing;
            let notes = if stroke % 2 == 0 {
                [top, top + 12]
            } else {
                [low, middle]
            };
            for note in notes {
                piano(&mut track, at, note);
            }
        }
    }
    track.finish(0.3)
}

fn hertz(note: u8) -> f32 {
    440.0 * ((f32::from(note) - 69.0) / 12.0).exp2()
}

/// The bass has overtones, because a phone's speaker cannot play its fundamental.
fn bass(track: &mut Track, at: f32, note: u8) {
    for (overtone, decay, gain) in [(1.0, 0.28, 0.55), (2.0, 0.2, 0.35), (3.0, 0.12, 0.18)] {
        track.ring(at, hertz(note) * overtone, decay, gain);
    }
}

fn piano(track: &mut Track, at: f32, note: u8) {
    for (overtone, decay, gain) in [(1.0, 0.16, 0.16), (2.003, 0.1, 0.08), (3.01, 0.06, 0.04)] {
        track.ring(at, hertz(note) * overtone, decay, gain);
    }
}
