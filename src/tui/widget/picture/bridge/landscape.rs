//! The six landscapes of a journey. Every other bridge stands in the first.

use ratatui::style::Color;

use crate::text::{Lang, Phrase};
use crate::tui::theme;

/// In the order of the stages, and of the frames in the plants' art.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Landscape {
    Meadow,
    Forest,
    Canyon,
    Glacier,
    Volcano,
    NightSea,
}

pub struct Colours {
    pub turf: [Color; 2],
    pub rock: [Color; 2],
    pub water: Color,
    pub foam: Color,
    pub steel: Color,
    pub plant: Color,
    pub hills: Color,
}

impl Landscape {
    pub fn of_stage(stage: usize) -> Self {
        [Self::Meadow, Self::Forest, Self::Canyon, Self::Glacier, Self::Volcano]
            .get(stage)
            .copied()
            .unwrap_or(Self::NightSea)
    }

    pub fn name(self) -> Phrase {
        [Lang::meadow, Lang::forest, Lang::canyon, Lang::glacier, Lang::volcano, Lang::night_sea]
            [self as usize]
    }

    pub fn colours(self) -> Colours {
        let [turf, moss, rock, shade, water, foam, steel, plant, hills] = match self {
            Self::Meadow => [
                theme::GRASS,
                theme::MOSS,
                theme::ROCK,
                theme::SHADE,
                theme::WATER,
                theme::FOAM,
                theme::STEEL,
                theme::GREEN,
                Color::from_u32(0x5d8a86),
            ],
            Self::Forest => [
                0x3c7d46, 0x2f6639, 0x6f7268, 0x565a52, 0x23807c, 0x6cc4b4, 0xb07a3c, 0x1f8a54,
                0x47705c,
            ]
            .map(Color::from_u32),
            Self::Canyon => [
                0xe0b866, 0xc99c4e, 0xc2643a, 0x9c4a2e, 0x3aa0a8, 0x9adcd8, 0x8a5a36, 0x4c9a48,
                0xb9805e,
            ]
            .map(Color::from_u32),
            Self::Glacier => [
                0xd9e6f2, 0xb4cae0, 0x86b4d8, 0x6492bc, 0x2a5a9c, 0xcfe6f8, 0x3f6fd0, 0x2f7a68,
                0x93a5c0,
            ]
            .map(Color::from_u32),
            Self::Volcano => [
                0x6a5c60, 0x54484c, 0x4e4046, 0x9c3a26, 0xe0481c, 0xffc23c, 0xd88a28, 0x8a6e58,
                0x7a4a48,
            ]
            .map(Color::from_u32),
            Self::NightSea => [
                0x4a5c96, 0x3c4a80, 0x4c4a72, 0x3a385a, 0x25357c, 0x8fa4f0, 0xe0b040, 0xc8d0e8,
                0x4a4488,
            ]
            .map(Color::from_u32),
        };
        Colours { turf: [turf, moss], rock: [rock, shade], water, foam, steel, plant, hills }
    }
}
