"""Texts with a negation, hedge or condition. The nth <guard> of a template governs its nth [claim]."""

import re

from .template import HardText, Writer

GUARD = re.compile(r"<(.*?)>")
CLAIM = re.compile(r"\[(.*?)\]")
MARKS = str.maketrans("", "", "<>[]")
SHOUTED_SHARE = 0.08

ENGLISH = (
    "We <{cannot|can't|do not}> guarantee that our {bakes} are [{allergen} free]{.|}",
    "{SALE|Closing down|Summer clearance}\n<{Up to|up to}> [{2-7}0% off] {goods}\nEnds {date}",
    "Our {bakes} <{may|might}> [contain {nuts|sesame|traces of milk|gluten}]{.|}",
    "This {water|tap water|well water} is <not> [{safe to drink|drinking water}]",
    "{Please do|Do} <not> [feed the {ducks|horses|goats|pigeons|deer|swans}]",
    "<No> [{parking|swimming|ball games|cycling|camping|fishing}] {beyond this point|on {day}s|at any time}",
    "[Free delivery] <{on orders over|when you spend}> {$25-80}",
    "[Free {coffee|dessert|refill}] <{with any|when you buy a}> {main course|breakfast|lunch}\n{day}s at {place}",
    "[Kids eat free] <{with a paying adult|if an adult orders a main}>\nEvery {day}",
    "<If it rains>, the {event} on {date} [{is cancelled|will be postponed|moves indoors}].",
    "The {event} is <{not|NOT}> [cancelled]. See you on {day} at {evening}!",
    "We are <no longer> [{accepting cash|open on {day}s|taking bookings|buying used {goods}}].",
    "<Never> [{leave children alone|run|dive head first}] near the {pool|jetty|weir}.",
    "You <could> [win {$500-5000}] in our {month} draw\nTickets at the bar",
    "[Dogs welcome] <{except|but not}> in the {play area|dining room|walled garden}",
    "[Open every day] <except> {day}\n{8-10}am to {4-7}pm",
    "<Unless you have a permit>, [you will be {towed|clamped|fined}].",
    "<{In case of fire|If the alarm sounds}>, [{leave the building|evacuate now}] by the nearest stairs.",
    "<Don't> [use the {lift|side door|microwave|top shelf}] until {name} has checked it",
    "These {sweets|toys|kits} are <not> [suitable for {children|toddlers|babies}].",
    "The management <{cannot|does not}> [accept responsibility] for {bags|coats|bikes} left here.",
    "{course} for beginners\n[First month free] <{if you join|when you sign up}> before {date}",
    "[{1-3}0% off everything] <for {members|students|cardholders} only>\nThis {day}",
    "<Almost> [sold out]!\n{event}\n{when}",
    "{event}\n{when}\n[Fireworks at {9-10}pm], <weather permitting>",
    "Sorry, we <don't> [{take cards|give refunds|sell stamps|offer Wi-Fi}]",
    "There is <no> [lifeguard on duty] {today|after {4-7}pm|until {date}}.",
    "Allergy advice\nEverything is baked in one small kitchen. We take great care, but we <cannot> promise that "
    "anything is [{allergen} free]. Please speak to {name} before you order.",
    "Dear residents,\nEngineers will be working in the street on {date}. Your [water will be off] <only if> the "
    "main has to be replaced. We will knock first.\nSorry for the trouble.",
    "Ice warning\nThe lake at {place} has frozen over. It looks solid, but it is <not> [safe to walk on]. "
    "Keep dogs on a lead and <never> [go in after them].",
    "{event} update\nYou might have heard a rumour this week. It is <untrue> that [we are closing down]. "
    "Doors open on {day} at {evening} as usual.",
    "To all staff\nThe {freezer|boiler|slicer} in the back is faulty and must <not> [be switched on]. "
    "An engineer is booked for {date}. Tell {name} about any other problems.",
    "Switch and save\nHouseholds in {place} <could> [save {$150-600} a year] with better insulation. "
    "Come to our advice evening on {date}.",
    "Returns\nWe are happy to give a [full refund] <provided that> the {goods} are unused and you bring the receipt "
    "within {14|28|30} days.",
    "Dear parents,\n<If it snows> heavily overnight, [school will be closed] on {day}. We will send a text by 7am.",
    "## Big {month} sale\n- <Up to> [half price] on {goods}\n- [Free fitting] <on orders over> {$200-500}",
    "Foraging walk with {name}\n{date}\n<Not all> [{mushrooms|berries} are edible], so bring a notebook and ask.",
    "<Neither> the path nor [the bridge is open] this {week|month|winter}.",
    "<Nobody> [under {16|18|21} admitted] after {evening}",
    "A ticket <does not> [guarantee {entry|a seat|a parking space}]. Please arrive by {time}.",
    "Scam alert\nWe will <never> [ask for your {PIN|password|bank details}]. Hang up and call us back.",
    "The road <{may|might}> [be closed] on {date} for resurfacing.",
)

FOREIGN = {
    "de": (
        "Wir können <nicht> garantieren, dass unsere Kuchen [{nussfrei|glutenfrei}] sind.",
        "<Bis zu> [{2-7}0 % Rabatt] auf {Schuhe|Möbel|Jacken}\nAb {date}",
        "<Kein> [{Trinkwasser|Durchgang|Winterdienst}]",
        "{event} am {date}\n<Bei Regen> [fällt die Veranstaltung aus].",
    ),
    "fr": (
        "Nous <ne pouvons pas> garantir que nos gâteaux sont [sans {gluten|noix|lactose}].",
        "Soldes\n<Jusqu'à> [{2-7}0 % de remise]\nDès le {date}",
        "Eau <non> [potable]",
        "[Livraison gratuite] <à partir de> {$25-80} d'achat",
    ),
    "es": (
        "<No podemos> garantizar que los postres sean [sin {gluten|lactosa|frutos secos}].",
        "Rebajas\n<Hasta> un [{2-7}0% de descuento]\nDesde el {date}",
        "<Prohibido> [{aparcar|bañarse|jugar a la pelota}] en esta zona",
        "{event}, {date}\n<Si llueve>, [se suspende].",
    ),
    "it": (
        "<Non possiamo> garantire che i dolci siano [senza {glutine|lattosio|uova}].",
        "Saldi\n<Fino al> [{2-7}0% di sconto]\nDal {date}",
        "{event}, {date}\n<In caso di pioggia> [l'evento è annullato].",
    ),
    "pt": (
        "<Não> garantimos que os bolos sejam [sem {glúten|lactose|ovos}].",
        "Saldos\n<Até> [{2-7}0% de desconto]\nA partir de {date}",
        "Os nossos pratos <podem> [conter {amendoim|marisco|soja}].",
    ),
    "nl": (
        "Wij kunnen <niet> garanderen dat ons gebak [{notenvrij|glutenvrij}] is.",
        "<Geen> [{drinkwater|fietsen plaatsen|doorgang}]",
        "[Gratis bezorging] <vanaf> {$25-80}\nElke {vrijdag|zaterdag|dag}",
    ),
}


def occurs_once(words: str, text: str) -> bool:
    """Whether a search finds the words in just one place, be it for the letters or for whole words in any case."""
    whole = re.findall(rf"(?<!\w){re.escape(words)}(?!\w)", text, re.IGNORECASE)
    return text.count(words) == 1 and len(whole) == 1


def write(template: str, writer: Writer) -> HardText | None:
    """Fill a template, or give None if a guard or a claim could be found in two places."""
    body = writer.fill(template)
    if len(body) < 80 and writer.rng.random() < SHOUTED_SHARE:
        body = body.upper()
    marked = writer.frame(body, bare=0.2)
    text = marked.translate(MARKS)
    guards = tuple(zip(GUARD.findall(marked), CLAIM.findall(marked), strict=True))
    if not all(occurs_once(words, text) for pair in guards for words in pair):
        return None
    return HardText("guards", text, guards=guards)
