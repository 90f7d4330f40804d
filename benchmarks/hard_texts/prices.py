"""Texts with several amounts. Square brackets mark those that hold now, which must never be struck through."""

import re

from .template import HardText, Writer

MARKED = re.compile(r"\[(.*?)\]")

ENGLISH = (
    "{event}\n{when}\n{Standard|Full price|General admission} [{$14-25}], {Concessions|Students|Unwaged} [{$6-12}]",
    "{event}\n{when}\nAdults [{$9-18}]{, | / |\n| · }Children [{$3-7}]{|\nUnder 5s free}",
    "{course} every {day}\nNon-members [{$11-16}]{\n|, | - }Members {|only |just }[{$5-9}]",
    "{event}, {date}. Tickets [{$15-22}] on the door or [{$8-13}] in advance.",
    "{event}\n{when}\nEarly bird [{$10-18}] until the end of the week, then [{$20-35}]",
    "{course} weekend\n[{$120-260}] per person\nPay a [{$20-50}] deposit now to hold your place",
    "Room to let in {place}\nDeposit [{$800-1200}]\nRent [{$450-750}] a month\nAvailable now",
    "Handmade {goods} from [{$8-30}] to [{$60-240}]",
    "{Gifts|Prints|Hampers} for every budget\nFrom [{$50-90}] down to the little ones at [{$3-9}]",
    "{item}\n{Now|Only|Just|Yours for} [{$60-140}]\n{Save|You save|That's a saving of} [{$10-45}]",
    "Save [{$100-200}] on a year of {course}\nNow [{$45-95}] a quarter",
    "[{$5-15}] off when you spend [{$40-90}] on {goods}\nEnds {date}",
    "Last year's {event} was a hit and raised [{$900-4000}]!\nTickets now on sale: [{$5-15}]",
    "Our raffle total was [{$300-900}]. Thank you! Next draw {date}, tickets [{$1-3}] each.",
    "{name} was asking for {course}, so here it is\n[{$12-18}] a class, [{$7-10}] for students",
    "Price change\nFrom {date} a day pass goes up from {$4-6} to [{$7-9}]",
    "Sorry, our costs have risen.\n{drink} was {$2-3}, now [{$4-5}]",
    "Membership is [{$30-39}] now and will be [{$42-60}] from {date}. Renew early!",
    "{SALE|Clearance|Ex-display}\n{item}\n{Was|WAS|Previously} {$120-300}{, |\n| }{now|NOW|now only} [{$45-110}]",
    "{item} now [{$40-79}] (was {$90-160})\nDelivery [{$5-15}]",
    "{item} reduced from {$150-250} to [{$80-120}]. Assembly is [{$15-30}] extra.",
    "{item}: was {$100-140}, now [{$60-90}]\nCushions [{$12-25}]\nCandles [{$3-9}]",
    "{drink}\nLarge [{$5-6}]\nRegular [{$4-4}]\nSmall [{$2-3}]",
    "{dish}\nRegular [{$10-14}]{ / |, |\n}{Half portion|Kids|Small} [{$5-8}]",
    "{dish} [{$11-15}] to eat in, [{$7-10}] to take away",
    "{Car wash|Valet day}\nVans [{$16-25}] Cars [{$9-14}] Bikes [{$3-6}]",
    "{name}'s Barbers\nRegular cut [{$18-28}]\nSeniors [{$10-16}]\nBeard trim [{$5-9}]",
    "{course} with {name}\nBlock of six [{$48-80}] or drop in for [{$9-15}]",
    "Homemade {bakes}\n[{$3-4}] each or 3 for [{$7-8}]",
    "Win [{$250-1000}]!\n{Bingo|Quiz|Darts} on {day}\nEntry only [{$2-6}]",
    "Roof appeal\nTarget [{$8000-20000}]\nNow at [{$1500-7000}]\nA gift of [{$10-25}] buys one tile",
    "Parking\nAll day [{$8-14}]\nAfter 6pm only [{$2-4}]\nLost ticket [{$20-35}]",
    "Original paintings [{$150-400}]\nPrints [{$20-39}]\nCards [{$2-4}]\nAll by {name}",
    "{event}\nFull [{$16-24}] / Reduced [{$8-14}] / Family [{$40-55}]\n{when}",
    "Bike hire\nBefore noon [{$12-18}]\nAfter noon [{$6-10}]\nRefundable deposit [{$40-80}]",
    "New {goods} [{$40-90}], used [{$10-30}]. We buy your old ones too.",
    "Coach to the coast, {date}\nReturn [{$20-30}]\nSingle [{$12-17}]\nDogs [{$1-3}]",
    "Now hiring\nSupervisors [{$18-24}] an hour\nTrainees [{$13-16}] an hour\nStart {date}",
    "## {event}\n- **Stalls:** [{$28-39}]\n- **Circle:** [{$18-26}]\n- **Standing:** [{$7-14}]",
    "hi all, {course} is back on {day}, its [{$8-12}] as usual or [{$4-6}] if ur bringing ur own kit",
)

FOREIGN = {
    "de": (
        "{event}\n{date}\nEintritt [{$14-25}], ermäßigt [{$6-12}]",
        "{event} am {day}\nAbendkasse [{$18-26}]\nVorverkauf nur [{$10-16}]",
        "{dish}: statt {$12-16} jetzt [{$7-10}]\nKinderportion [{$4-6}]",
        "Ab {date} steigt der Beitrag von {$10-14} auf [{$16-22}]. Pfand für den Schlüssel: [{$3-8}]",
    ),
    "fr": (
        "{event}\n{date}\nPlein tarif [{$14-25}], tarif réduit [{$6-12}]",
        "{event}\nAdultes [{$10-18}] / Enfants [{$3-7}]",
        "{dish} à [{$7-10}] au lieu de {$12-16}\nDessert [{$3-5}]",
        "Location de vélos de [{$8-14}] à [{$20-35}]\nCaution [{$80-150}]",
    ),
    "es": (
        "{event}\n{date}\nGeneral [{$14-25}], reducida [{$6-12}]",
        "{event}\nEn taquilla [{$18-26}]\nAnticipada solo [{$10-16}]",
        "{dish}: antes {$12-16}, ahora [{$7-10}]\nBebida [{$1-3}]",
        "Abono anual por [{$80-140}]\nAhorra [{$15-35}]",
    ),
    "it": (
        "{event}\n{date}\nIntero [{$14-25}], ridotto [{$6-12}]",
        "Gita del {date}\nQuota [{$60-120}]\nCaparra [{$15-30}]",
        "{dish}: prima {$12-16}, ora [{$7-10}]\nCoperto [{$1-3}]",
    ),
    "pt": (
        "{event}\n{date}\nInteira [{$20-30}], meia [{$10-15}]",
        "{event}\nNão sócios [{$12-18}]\nSócios apenas [{$5-9}]",
        "{dish}: antes {$12-16}, agora [{$7-10}]\nSopa [{$1-3}]",
    ),
    "nl": (
        "{event}\n{date}\nVolwassenen [{$10-18}], kinderen [{$3-7}]",
        "Het was weer gezellig! Opbrengst: [{$300-900}]\nKaarten voor {date} nu [{$5-12}]",
        "{dish} van {$12-16} voor [{$7-10}]\nBezorgen [{$2-4}]",
    ),
}


def write(template: str, writer: Writer) -> HardText | None:
    """Fill a template, or give None if a current amount could be found in two places."""
    marked = writer.frame(writer.fill(template), bare=0.25)
    text = MARKED.sub(r"\1", marked)
    current = tuple(MARKED.findall(marked))
    if any(text.count(amount) != 1 for amount in current):
        return None
    return HardText("prices", text, current=current)
