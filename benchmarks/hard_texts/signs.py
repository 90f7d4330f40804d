"""Texts with signs that carry meaning. No template uses one of SIGNS as a mere ornament."""

from .template import HardText, Writer

SIGNS = frozenset("★☆⭐🌶←→↑↓↗↘↔⬅➡✓✗✔✘✅❌+−±×÷=≤≥<>%£$€¥°½¼¾♥♡●○▲▼♯♭♿")

ENGLISH = (
    '{event}\n{stars} {paper}\n"{A triumph|Joyous|Worth the trip}"\n{when}',
    '"{Best in town|Lovely staff|Will be back}" {★★★★★|★★★★☆}\n– {name}, {place}',
    "Staff picks\nThe Long Winter {stars}\nSalt and Smoke {stars}\nPaper Boats {stars}",
    "Your verdict\nFood {stars}\nService {stars}\nValue {stars}",
    "Rated {⭐⭐⭐⭐⭐|⭐⭐⭐⭐} by {40-900} guests",
    "{place} Guest House {★★★|★★★★}\nRooms from {$55-140}",
    "Curry night\nKorma 🌶 {$8-10}\nMadras 🌶🌶 {$9-12}\nVindaloo 🌶🌶🌶 {$10-14}",
    "Today's special: {dish} {chillies}\n{$7-14}",
    "Heat guide\n🌶️ mild\n🌶️🌶️ medium\n🌶️🌶️🌶️ hot\nAsk {name} for a taste",
    "{facility} {arrow}",
    "← {Toilets|Cloakroom|Lifts}\n{Café|Gallery|Main hall} →\n↑ {Reception|Studios|Garden}",
    "{event} this way {→ → →|→→|←←←|➡️|⬅️}\n{20-300} metres",
    "Shuttle bus\nStation → {place} → Showground\nEvery {10|15|20|30} minutes",
    "Ferry {place} ↔ Seal Island\nReturn {$6-18}",
    "Recycling\n✓ Paper\n✓ {Cans|Cardboard|Jars}\n✗ {Food|Nappies|Batteries}\n✗ Plastic bags",
    "In the pool\n✅ Goggles\n✅ {Floats|Swim caps}\n❌ {Diving|Running}\n❌ Glass",
    "Flat to let, {$600-1400} a month\nParking {tick}\nGarden {tick}\nPets {tick}\nFurnished {tick}",
    "{dish}\nVegan {✔|✘}  Gluten free {✔|✘}  Halal {✔|✘}",
    "Keep this freezer at −{18-24}°C\nCheck it every {day}",
    "Ice swim, {date}\nWater +{1-5}°C\nAir −{2-12}°C",
    "This month\nSales +{2-30}%\nWaste −{2-30}%\nComplaints −{2-50}%",
    "−{1-6}0% on all {goods}\nUntil {date}",
    "{event}\n{when}\nAges {12|16|18|21}+\n{$8-25} + booking fee",
    "{drink} + {cake|toastie|cookie} = {$5-8}",
    "{drink} {$3-4}\nOat milk +{$1-1}\nOwn cup −{5-20}%",
    "Currency desk\nWe change £, $, € and ¥\n{0-2}% commission",
    "Where to eat in {place}\nNoodle Bar {$|£|€}\nThe Anchor {$$|££|€€}\nChez {name} {$$$|£££|€€€}",
    "{½|¼|¾} mile to the {farm shop|campsite|car park} {arrow}",
    "Rugs {2-4} × {2-5} m\n½ price this {day}",
    "Hand luggage\nWeight ≤ {7-12} kg\nSize ≤ 55 × 40 × {20-25} cm",
    "Soft play\nHeight < {110-140} cm\nAge > {1-3} years",
    "{course} workshop\nDifficulty {●○○○○|●●○○○|●●●○○|●●●●○}\n{when}",
    "House points\nOak ▲ {5-60}\nAsh ▼ {5-60}\nElm ▲ {5-60}",
    "Piano recital by {name}\nNocturne in {E♭|B♭|D♭}\nPrelude in {C♯|F♯} minor\n{when}",
    "♿ Step-free entrance {arrow}\n{10-90} m",
    "Maths club\n{2-12} × {2-9} − {1-4} = ?\nTell {name} your answer by {day}",
    "Incubator {1-9}\nHold at 37°C ± 0.{2-5}°C\nHumidity ≥ {45-65}%",
    "Calling from abroad? Dial +44 7700 900{100-999}",
)

FOREIGN = {
    "de": (
        "{event} am {date}\nPublikumswertung {stars}",
        "← Eingang\n{Toiletten|Kasse|Garderobe} →",
        "−{1-6}0 % auf alles\nNur am {day}",
        "Biotonne\n✓ Obst\n✓ Kaffeesatz\n✗ {Plastik|Glas|Windeln}",
    ),
    "fr": (
        "Hôtel du Parc {★★|★★★|★★★★}\nChambres dès {$55-140}",
        "Plat du jour : {dish} {chillies}\n{$9-15}",
        "Soldes −{1-6}0 %\nEntrée {arrow}",
    ),
    "es": (
        "{dish} {chillies} {$6-14}\nSalsa extra +{$1-2}",
        "{event} {arrow}\n{date}\nEdad: +{16|18}",
        "Se alquila piso\nAscensor {tick}\nTerraza {tick}\nMascotas {tick}",
    ),
    "it": (
        "Le vostre recensioni\nCucina {stars}\nServizio {stars}",
        "{dish} {chillies}\nPiatto + bibita = {$9-14}",
        "Saldi −{1-6}0%\nIngresso {arrow}",
    ),
    "pt": (
        "{event}\n{date}\nCrítica: {stars}",
        "Manter a −{18-24} °C\nArca n.º {1-9} {arrow}",
        "{dish} {chillies}\nDose {$7-14}",
    ),
    "nl": (
        "{event}\n{stars} volgens bezoekers\n{date}",
        "Oud papier\n✓ Kranten\n✓ Karton\n✗ {Pizzadozen|Plastic|Melkpakken}",
        "1 + 1 gratis\nKassa {arrow}\nAlleen op {date}",
    ),
}


def write(template: str, writer: Writer) -> HardText:
    """Fill a template, and list each sign as often as it occurs."""
    text = writer.frame(writer.fill(template), bare=0.15)
    return HardText("signs", text, signs=tuple(character for character in text if character in SIGNS))
