# What units are called, in lower case and without accents. A plural in -s or -es needs no entry,
# and nor does a unit that is built from these: "kg m/s^2", "square metres", "miles per hour".

# Applied before a text is put in lower case, since a capital can change the unit.
cased:
  - ['(?<=\d) ?M(?=(?:W|J|N|V|Pa|Hz|Ω)\b)', ' mega']
  - ['(?<=\d) ?m(?=(?:W|J|N)\b)', ' milli']
  - ['(?<=\d) ?A(?![\w)])', ' amp']
  - ['(?<=\d)(?=[NVWJKC]\b)', ' ']

# Pint's name for a unit, then ours. A name that stands twice is whichever fits the key.
measures:
  nanometer: nm, nanometre, nanometer
  micrometer: μm, um, micrometre, micrometer, micron
  millimeter: mm, millimetre, millimeter, milimetro, 毫米
  centimeter: cm, centimetre, centimeter, centimetro, 厘米, 公分
  decimeter: dm, decimetre, decimeter, decimetro, 分米
  meter: m, metre, meter, metro, 米
  kilometer: km, kilometre, kilometer, kilometro, 千米, 公里
  inch: inch, pulgada, 英寸
  foot: ft, foot, feet, 英尺
  yard: yd, yard, yarda
  mile: mi, mile, milla, 英里
  inch ** 2: in^2, sq in
  inch ** 3: in^3
  hectare: hectare, hectarea, 公顷
  acre: acre
  milliliter: ml, millilitre, milliliter, mililitro, cc, 毫升
  centiliter: cl, centilitre, centiliter, centilitro
  liter: l, litre, liter, litro, 升
  cup: cup
  pint: pint
  quart: quart
  gallon: gal, gallon
  milligram: mg, milligram, miligramo, 毫克
  gram: g, gr, gram, gramme, gramo, 克
  500 gram: 斤
  kilogram: kg, kilo, kilogram, kilogramme, kilogramo, 千克, 公斤
  tonne: tonne, tonelada, 吨
  ounce: oz, ounce, onza
  pound: lb, pound, libra
  millisecond: ms, millisecond
  second: s, sec, second, segundo, 秒, 秒钟
  minute: min, minute, minuto, 分钟, m
  hour: h, hr, hour, hora, 小时, 个小时, 时
  day: day, dia, 天
  week: week, semana, 周, 星期, 个星期
  meter / second: ms^-1, ms-1, mps
  meter / second ** 2: ms^-2, ms-2
  kilometer / hour: kph, kmh, kmph, km in 1 hour
  mile / hour: mph
  kilogram meter: kgm
  degree: °, deg, degree, grado, 度
  radian: rad, radian
  degC: >-
    °c, ° c, c, celsius, centigrade, degrees c, degree c, deg c, degrees celsius, degree celsius,
    degrees centigrade, grados celsius, grados centigrado, 摄氏度, °, deg, degree, grado, 度
  degF: >-
    °f, ° f, f, fahrenheit, degrees f, deg f, degrees fahrenheit, grados fahrenheit, 华氏度, °,
    deg, degree, grado
  kelvin: k, kelvin, degrees kelvin
  millinewton: millin
  newton: n, newton, 牛顿
  kilonewton: kn, kilonewton
  meganewton: megan, mn
  newton meter: nm
  newton second: ns
  millijoule: millij
  joule: j, joule, julio, 焦耳
  kilojoule: kj, kilojoule
  megajoule: megaj, mj, megajoule
  calorie: cal, calorie
  kilocalorie: kcal, kilocalorie, calorie
  kilowatt hour: kwh
  milliwatt: milliw, milliwatt
  watt: w, watt, vatio, 瓦
  kilowatt: kw, kilowatt, kilovatio, 千瓦
  megawatt: megaw, mw, megawatt
  pascal: pa, pascal, 帕
  kilopascal: kpa, kilopascal
  megapascal: megapa, mpa
  atmosphere: atm, atmosphere
  hertz: hz, hertz, hercio, 赫兹
  kilohertz: khz, kilohertz
  megahertz: megahz, mhz, megahertz
  milliampere: ma, milliamp, milliampere
  ampere: a, amp, ampere, amperio, 安培
  millivolt: mv, millivolt
  volt: v, volt, voltio, 伏, 伏特
  kilovolt: kv, kilovolt
  megavolt: megav
  ohm: ω, ohm, ohmio, 欧姆
  kiloohm: kω, kohm, kilohm, kiloohm
  megaohm: megaω, megaohm
  coulomb: c, coulomb, culombio
  millimole: mmol, millimole
  mole: mol, mole, 摩尔

# What Pint does not convert as a school does: kind, then size, then names.
others:
  money:
    0.01: ¢, p, cent, penny, pence, centavo, centimo, c
    0.1: 角, 毛
    1: $, £, €, ¥, dollar, buck, usd, quid, euro, peso, dolar, yuan, 元, 块, 块钱, 美元, pound, libra
  calendar:
    1: month, mes, 个月
    12: yr, year, ano, 年
  share:
    0.01: "%, percent, per cent, pct, por ciento, porciento"

# The words that build one unit from others.
per: ['/', per, por, 每]
per_time: [a, an, each, every]
power_before: {square: 2, sq: 2, cubic: 3, 平方: 2, 立方: 3}
power_after: {squared: 2, cubed: 3, cuadrado: 2, cuadrados: 2, cubico: 3, cubicos: 3}
