"""Words for the templates' slots, by language. Semicolons part the choices, which may have slots of their own."""

COMMON = {
    "name": "Amira;Ben;Carla;Dev;Elena;Femi;Greta;Hugo;Ines;Jonas;Kofi;Lena;Marco;Nadia;Omar;Priya;Rosa;Sam;Tom;Yuki",
    "stars": "★★★★★;★★★★☆;★★★★☆;★★★☆☆;★★☆☆☆;★☆☆☆☆",
    "chillies": "🌶;🌶🌶;🌶🌶🌶;🌶️;🌶️🌶️;🌶️🌶️🌶️;🌶️🌶️🌶️🌶️",
    "arrow": "←;→;←;→;↑;↓;↗;↘",
    "tick": "✓;✓;✗",
    "time": "{9-20}:{00|15|30|45}",
}

ENGLISH = {
    "place": "Ashby;Millbrook;Oakfield;Riverside;Kingsmead;Harbour;Elm Park;Westgate;Fernhill;Holloway;Larkspur;"
    "Redcliffe;Maple Street;Stonebridge;Bayview;Highfield;Cedar Creek;Whitley;Abbey Road;Foxton",
    "venue": "{place} {Community Centre|Hall|Arts Centre|Social Club|Market|Pavilion|Hub};{name}'s at {place};"
    "The {Old Mill|Corn Exchange|Boathouse|Granary|Courtyard|Exchange}, {place}",
    "closing": "Call {name} on 07700 900{100-999};Questions? Ask {name};Thank you, {name} and the team;"
    "{2-180} {place} {Lane|Way|Avenue};www.{millbrook|oakfield|bayview|foxton}{hub|life|local}.example;"
    "Phone 555-01{10-99};Posted {date};More from {name} at the front desk",
    "day": "Monday;Tuesday;Wednesday;Thursday;Friday;Saturday;Sunday",
    "month": "January;February;March;April;June;July;August;September;October;November;December",
    "date": "{1-28} {month};{month} {1-28};{4-20}th {month}",
    "time": "{1-8}pm;{9-11}am;{1-8}:30 pm;{6-8}.15pm;{10-19}:00",
    "evening": "{6-8}pm;{6-8}:30 pm;{18-20}:00",
    "when": "{day} {date}, {evening};{date} at {evening};This {day}, {evening};{day} {date}",
    "event": "Jazz Night;Spring Concert;Barn Dance;Comedy Club;Quiz Night;Film Evening;Craft Fair;Poetry Slam;"
    "Harvest Supper;Ceilidh;Magic Show;Choir Gala;Folk Festival;Talent Show;Lantern Parade;Salsa Party",
    "course": "Yoga;Pilates;Pottery;Life Drawing;Spanish;Boxing;Tango;Guitar;Tai Chi;Sewing;Chess;Climbing;Zumba",
    "item": "Oak table;Road bike;Winter coat;Armchair;Coffee machine;Garden bench;Floor lamp;Tent;Bookcase;Wool rug",
    "goods": "shoes;sofas;toys;books;coats;bikes;plants;rugs;frames;lamps;mattresses;dresses;tools;tiles",
    "dish": "Lamb curry;Pad thai;Bean chilli;Jerk chicken;Ramen;Dal;Fish tacos;Falafel wrap;Laksa;Goulash;Paella",
    "drink": "Latte;Flat white;Mocha;Chai;Hot chocolate;Iced tea;Lemonade;Americano;Smoothie",
    "bakes": "cakes;brownies;biscuits;pastries;pies;muffins;loaves;desserts;scones;cookies",
    "allergen": "nut;gluten;dairy;egg;sesame;soya;peanut",
    "room": "Main hall;Studio {1-4};Room {1-30};Library;Gym;Annexe;Garden room;Loft",
    "facility": "Toilets;Reception;Café;Car park;Lifts;Cloakroom;Tickets;Workshops;Baby change;Gallery;Shop",
    "paper": "The {place} {Gazette|Herald|Post|Echo|Times}",
}

FOREIGN = {
    "de": {
        "venue": "{Bürgerhaus|Kulturhof|Treffpunkt|Markthalle} {Lindenau|Altstadt|am See|Nord|Rosental|Eichberg}",
        "closing": "Infos bei {name};Telefon 030 23125{100-999};{Haupt|Garten|Schul}straße {1-120}",
        "day": "Montag;Dienstag;Mittwoch;Donnerstag;Freitag;Samstag;Sonntag",
        "date": "{1-28}. {März|April|Juni|Juli|September|Oktober}",
        "event": "Sommerfest;Jazzabend;Lesung;Chorkonzert;Kinoabend;Weinprobe",
        "dish": "Gulasch;Currywurst;Linsensuppe;Käsespätzle;Gemüsecurry;Schnitzel",
    },
    "fr": {
        "venue": "{Espace|Maison|Halle|Centre} {des Lilas|du Port|Bellevue|Saint-Roch|des Tilleuls|du Moulin}",
        "closing": "Renseignements : {name};Tél. 01 99 00 {10-99} {10-99};{1-120} rue {Pasteur|des Écoles|du Pont}",
        "day": "Lundi;Mardi;Mercredi;Jeudi;Vendredi;Samedi;Dimanche",
        "date": "{2-28} {mars|avril|juin|juillet|septembre|octobre}",
        "event": "Bal populaire;Soirée jazz;Concert d'été;Ciné-club;Théâtre;Grand loto",
        "dish": "Couscous;Ratatouille;Poulet basquaise;Tajine;Quiche;Rougail",
    },
    "es": {
        "venue": "{Centro|Casa|Mercado|Espacio} {La Alameda|del Puerto|San Isidro|El Molino|Miramar|Los Olivos}",
        "closing": "Pregunta por {name};Calle {Mayor|Real|del Sol} {1-120};Gracias, {name}",
        "day": "Lunes;Martes;Miércoles;Jueves;Viernes;Sábado;Domingo",
        "date": "{1-28} de {marzo|abril|junio|julio|septiembre|octubre}",
        "event": "Noche flamenca;Cine de verano;Concierto;Verbena;Teatro;Cata de vinos",
        "dish": "Patatas bravas;Paella;Tacos;Lentejas;Enchiladas;Pulpo",
    },
    "it": {
        "venue": "{Circolo|Centro|Casa|Spazio} {Aurora|San Marco|del Borgo|La Fenice|Belvedere|Il Mulino}",
        "closing": "Chiedi di {name};Via {Roma|Verdi|Garibaldi} {1-120};Grazie, {name}",
        "day": "Lunedì;Martedì;Mercoledì;Giovedì;Venerdì;Sabato;Domenica",
        "date": "{1-28} {marzo|aprile|giugno|luglio|settembre|ottobre}",
        "event": "Serata jazz;Cinema all'aperto;Concerto;Festa del borgo;Teatro;Degustazione",
        "dish": "Arrabbiata;Diavola;Lasagne;Risotto;Amatriciana;Caponata",
    },
    "pt": {
        "venue": "{Centro|Casa|Mercado|Espaço} {da Ribeira|do Largo|São Bento|Boa Vista|das Flores|do Moinho}",
        "closing": "Fale com {name};Rua {Direita|do Sol|da Praia} {1-120};Informações: {name}",
        "day": "Segunda;Terça;Quarta;Quinta;Sexta;Sábado;Domingo",
        "date": "{1-28} de {março|abril|junho|julho|setembro|outubro}",
        "event": "Noite de fado;Arraial;Concerto;Roda de samba;Teatro;Prova de vinhos",
        "dish": "Feijoada;Frango piri-piri;Bacalhau;Moqueca;Caldo verde;Bifana",
    },
    "nl": {
        "venue": "{Buurthuis|Dorpshuis|Centrum|Café} {De Linde|Het Anker|De Molen|Oost|De Brug|Zonnehof}",
        "closing": "Vraag naar {name};{Kerk|Dorps|School}straat {1-120};Groetjes, {name}",
        "day": "Maandag;Dinsdag;Woensdag;Donderdag;Vrijdag;Zaterdag;Zondag",
        "date": "{1-28} {maart|april|juni|juli|september|oktober}",
        "event": "Zomerfeest;Pubquiz;Filmavond;Korenfestival;Toneelavond;Wijnproeverij",
        "dish": "Rendang;Stamppot;Saté;Erwtensoep;Nasi goreng;Roti",
    },
}

FILLERS = {language: COMMON | words for language, words in {"en": ENGLISH, **FOREIGN}.items()}
