"""Tables, typed with tabs, with bars or in Markdown.

A template is "title; header=row names; header=cell; ...". Commas part the row names, which keep their order.
"""

from .template import HardText, Writer

Rows = tuple[tuple[str, ...], ...]

DAYS = "{Monday,Tuesday,Wednesday,Thursday,Friday,Saturday,Sunday|Mon,Tue,Wed,Thu,Fri,Sat,Sun}"
PEOPLE = "{Amira,Ben,Carla,Dev,Elena,Femi,Greta,Hugo|J. Okafor,M. Chen,S. Patel,L. Novak,R. Diaz,T. Walsh}"
TEAMS = "Rovers,Athletic,Red Lion,Old Boys,Wanderers,Harbour FC,United,The Swifts"
HOURS = "{9:00,10:00,11:00,12:00,13:30,14:30,15:30,16:30|9am,10am,11am,12 noon,2pm,4pm}"
DATES = "{3 Mar,10 Mar,17 Mar,24 Mar,7 Apr,14 Apr,21 Apr|Oct 2,Oct 9,Oct 16,Oct 23,Nov 6,Nov 13}"

ENGLISH = (
    "{Staff|Volunteer|Kitchen} rota; Day=" + DAYS + "; Morning={name}; Afternoon={name}; Evening={name}",
    "Opening hours; Day=" + DAYS + "; Opens={7-10}{am|:30am}; Closes={4-9}pm",
    "Shifts this week; Name="
    + PEOPLE
    + "; Mon={Early|Late|Off}; Tue={Early|Late|Off}; Wed={Early|Late|Off}; Thu={Early|Late|Off}; "
    "Fri={Early|Late|Off}; Sat={Early|Late|Off}",
    "{place} league; Team=" + TEAMS + "; P={10-12}; W={0-5}; D={0-3}; L={0-4}; GF={5-30}; Pts={3-18}",
    "Fixtures; Date=" + DATES + "; Opponent={place}; Venue={Home|Away}; Kick-off={time}",
    "Class timetable; Time=" + HOURS + "; Class={course}; Teacher={name}; Where={room}; Price={$5-14}",
    "Hot drinks; Drink=Espresso,Americano,Latte,Cappuccino,Mocha,Chai,Tea; Small={$2-2}; Medium={$3-3}; Large={$4-5}",
    'Pizza menu; Pizza=Margherita,Pepperoni,Funghi,Four cheese,Hawaiian,Diavola; 10"={$7-9}; 12"={$10-12}; '
    '16"={$14-18}',
    "Tickets; Ticket=Adult,Child,Student,Senior,Group (each); Day={$6-15}; Weekend={$18-29}; Season={$60-120}",
    "Allergen chart; Dish=Soup,Lasagne,Fish pie,Veggie burger,Brownie,Crumble; Gluten={Yes|No}; Milk={Yes|No}; "
    "Nuts={Yes|No|Traces}; Egg={Yes|No}",
    "Bus times; Stop=Station,High Street,Library,Hospital,College,Retail Park; First bus=0{6-7}:{10-59}; "
    "Last bus={21-23}:{10-59}; Sundays={Hourly|No service}",
    "Bin collections; Date=" + DATES + "; Bin={Green|Black|Blue|Food waste}; Put out by={6-7}am",
    "School lunches; Day=Monday,Tuesday,Wednesday,Thursday,Friday; Main={dish}; "
    "Vegetarian={Dal|Quiche|Pasta bake}; Pudding={Fruit|Yoghurt|Flapjack}",
    "Room hire; Room=Main hall,Studio,Kitchen,Meeting room,Garden; Seats={8-120}; Per hour={$10-35}; Per day={$80-200}",
    "Quiz scores; Team=" + TEAMS + "; Round 1={0-10}; Round 2={0-10}; Round 3={0-10}; Music={0-20}",
    "Club shirts; Size=XS,S,M,L,XL,XXL; In stock={0-25}; Colour={Navy|Red|Grey}; Price={$12-25}",
    "Who to ask; Topic=Bookings,Lost property,Accounts,Repairs,Keys,Safeguarding; Contact={name}; Ext.={200-499}",
    "Exam timetable; Subject=Maths,English,Biology,History,French,Art,Physics; Date={date}; Start={9:00|13:30}; "
    "Length={45|60|90} min; Room={room}",
    "Tide times; Day=" + DAYS + "; High=0{4-9}:{10-59}; Low={11-15}:{10-59}; Height={3-5}.{0-9} m",
    "What's on; Date=" + DATES + "; Event={event}; Doors={evening}; Entry={Free|{$4-15}|{$4-15}}",
    "Salon prices; Service=Cut,Blow dry,Colour,Highlights,Perm,Updo; Junior={$18-35}; Senior={$40-70}",
    "Race results; Runner=" + PEOPLE + "; Bib={1-400}; Club={place}; Time={18-39}:{10-59}",
    "Chores; Job=Dishes,Bins,Hoovering,Bathroom,Shopping,Plants; Week 1={name}; Week 2={name}; Week 3={name}; "
    "Week 4={name}",
    "Membership; Plan=Basic,Off-peak,Student,Joint,Family; Monthly={$15-39}; Joining fee={None|{$10-25}}; "
    "Pool={Yes|No}; Guests={0-3}",
    "Stage times; Time=" + HOURS + "; Main stage={event}; Tent={course}; Kids' field={Puppets|Stories|Circus}",
    "Sowing guide; Crop=Beans,Carrots,Leeks,Peas,Radish,Squash,Kale; Sow={Mar|Apr|Mar–May}; Harvest={Jul|Aug|Sep–Oct}; "
    "Spacing={5-60} cm",
    "Printing prices; Size=A6,A5,A4,A3,A2; Black & white={5-40}p; Colour={45-95}p; Laminated={30-99}p extra",
    "Parking charges; Stay=Up to 1 hour,Up to 2 hours,Up to 4 hours,All day,Overnight; Cars={$1-9}; Vans={$10-16}",
    "Sign-up sheet; Slot=" + HOURS + "; Name={name}; Bringing={bakes}",
    "Wine list; Wine=House red,Rioja,Malbec,Picpoul,Soave,Rosé; Year=20{18-24}; 175 ml={$5-8}; Bottle={$19-36}",
    "Cleaning log; Area=Kitchen,Toilets,Stairs,Foyer; Checked={time}; By={name}; Notes={OK|Needs soap|Wet floor}",
    "Repairs; Job=Puncture,Brake pads,New chain,Gear tune,Full service,Wheel true; Price={from |}{$8-60}",
    "Surgery times; Doctor=Dr Ali,Dr Brooks,Dr Costa,Dr Dunn,Nurse Evans; Day={day}; Hours={8-10}–{12-17}; Room={1-9}",
    "Weekend forecast; Town=Ashby,Foxton,Whitley,Bayview,Oakfield; Sky={Sun|Cloud|Showers}; High={12-24}°C; "
    "Rain={0-9}0%",
)

FOREIGN = {
    "de": (
        "Dienstplan; Tag=Mo,Di,Mi,Do,Fr,Sa,So; Früh={name}; Spät={name}; Nacht={name}",
        "Mittagstisch; Tag=Montag,Dienstag,Mittwoch,Donnerstag,Freitag; Gericht={dish}; Klein={$4-7}; Groß={$8-12}",
        "Programm; Ort=Saal,Hof,Keller,Foyer,Garten; Was={event}; Datum={date}; Beginn={time} Uhr",
    ),
    "fr": (
        "Horaires; Jour=Lundi,Mardi,Mercredi,Jeudi,Vendredi,Samedi; Matin={8-10}h–12h; Après-midi=14h–{17-19}h",
        "Tarifs; Public=Adulte,Enfant,Étudiant,Senior; Séance={$3-9}; Mois={$15-35}; Année={$90-200}",
        "Cantine; Jour=Lundi,Mardi,Jeudi,Vendredi; Plat={dish}; Dessert={Fruit|Yaourt|Flan}; Service={name}",
    ),
    "es": (
        "Turnos; Día=Lunes,Martes,Miércoles,Jueves,Viernes,Sábado; Mañana={name}; Tarde={name}",
        "Carta; Plato=Croquetas,Tortilla,Calamares,Jamón,Ensaladilla; Tapa={$2-4}; Media={$5-8}; Ración={$9-15}",
    ),
    "it": (
        "Orari; Giorno=Lun,Mar,Mer,Gio,Ven,Sab; Apertura={7-10}:30; Chiusura={17-20}:00; Turno={name}",
        "Listino; Pizza=Margherita,Marinara,Diavola,Capricciosa,Bufala; Normale={$5-9}; Maxi={$12-18}",
    ),
    "pt": (
        "Ementa; Dia=Segunda,Terça,Quarta,Quinta,Sexta; Prato={dish}; Meia dose={$5-7}; Dose={$8-13}",
        "Escala; Nome=Ana,Bruno,Célia,Duarte,Inês,João; Dia={day}; Hora={time}; Sala={1-9}",
    ),
    "nl": (
        "Bardienst; Dag=Ma,Di,Wo,Do,Vr,Za,Zo; Middag={name}; Avond={name}",
        "Agenda; Zaal=Grote zaal,Foyer,Tuin,Zolder; Wat={event}; Datum={date}; Aanvang={time}; Prijs={$3-15}",
    ),
}


def _rows(columns: list[str], writer: Writer) -> Rows:
    """Some of the template's rows and columns, at times with empty cells, dashes or an empty corner."""
    rng = writer.rng
    if rng.random() < 0.3:
        columns = columns[: rng.randint(2, len(columns))]
    header, cells = zip(*(column.split("=") for column in columns), strict=True)
    names = writer.fill(cells[0]).split(",")
    count = 1 if rng.random() < 0.04 else rng.randint(2, len(names))
    gaps = rng.choice((0, 0, 0.12, 0.25)) if count > 1 else 0
    body = [
        (name, *(rng.choice(("", "-")) if rng.random() < gaps else writer.fill(cell) for cell in cells[1:]))
        for name in names[:count]
    ]
    if len(header) > 2 and rng.random() < 0.12:
        header = ("", *header[1:])
    return (header, *body)


def _typed(rows: Rows, writer: Writer) -> str:
    """The rows with tabs, with bars or in Markdown. An empty cell at an edge always gets its outer bar."""
    rng = writer.rng
    form = rng.choice(("tabs", "bars", "markdown"))
    if form == "tabs":
        return "\n".join("\t".join(row) for row in rows)
    if form == "bars" and all(row[0] and row[-1] for row in rows):
        bar = rng.choice((" | ", " | ", "|"))
        return "\n".join(bar.join(row) for row in rows)
    padded = rng.random() < 0.3
    widths = [max(map(len, column)) if padded else 0 for column in zip(*rows, strict=True)]
    lines = ["| " + " | ".join(map(str.ljust, row, widths)) + " |" for row in rows]
    if form == "markdown":
        rule = rng.choice(("-{}-", "-{}-", ":{}-", ":{}:"))
        lines.insert(1, "|" + "|".join(rule.format("-" * max(width, 1)) for width in widths) + "|")
    return "\n".join(lines)


def write(template: str, writer: Writer) -> HardText:
    """Fill a template, with or without a title above the table and a note below it."""
    rng = writer.rng
    title, *columns = template.split("; ")
    rows = _rows(columns, writer)
    text = _typed(rows, writer)
    if rng.random() < 0.75:
        heading = writer.fill("{|||## |# }" + title + "{|| – {venue}|\n{venue}}")
        text = heading + rng.choice(("\n", "\n\n")) + text
    if rng.random() < 0.5:
        # In Markdown, a line straight under a table would be one more row.
        text += ("\n\n" if text.endswith("|") else rng.choice(("\n", "\n\n"))) + writer.fill("{closing}")
    return HardText("tables", text, table=rows)
