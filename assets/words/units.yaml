# Kind of measure -> size in the kind's base unit -> names, in lower case and without accents.
# A plural in -s or -es needs no entry. Only units of one kind convert into each other.
length:
  0.001: mm, millimetre, millimeter, milimetro, 毫米
  0.01: cm, centimetre, centimeter, centimetro, 厘米, 公分
  0.1: dm, decimetre, decimeter, decimetro, 分米
  1: m, metre, meter, metro, 米
  1000: km, kilometre, kilometer, kilometro, 千米, 公里
  0.0254: inch, pulgada, 英寸
  0.3048: ft, foot, feet, 英尺
  0.9144: yd, yard, yarda
  1609.344: mi, mile, milla, 英里
area:
  0.0001: cm^2, cm2, sq cm, square cm, cm squared, square centimetre, square centimeter, centimetres squared, centimeters squared, centimetros cuadrado, 平方厘米
  1: m^2, m2, sq m, square m, m squared, square metre, square meter, metres squared, meters squared, metros cuadrado, 平方米
  1000000: km^2, km2, sq km, square km, square kilometre, square kilometer, kilometros cuadrado, 平方千米
  0.00064516: in^2, sq in, square inch, inches squared
  0.09290304: ft^2, sq ft, square foot, square feet, feet squared
volume:
  0.001: ml, millilitre, milliliter, mililitro, cm^3, cm3, cc, cubic cm, cubic centimetre, cubic centimeter, centimetros cubico, 毫升, 立方厘米
  0.01: cl, centilitre, centiliter, centilitro
  1: l, litre, liter, litro, 升
  1000: m^3, m3, cubic metre, cubic meter, metros cubico, 立方米
kitchen volume:
  1: cup
  2: pint
  4: quart
  16: gal, gallon
mass:
  0.001: mg, milligram, miligramo, 毫克
  1: g, gr, gram, gramme, gramo, 克
  500: 斤
  1000: kg, kilo, kilogram, kilogramme, kilogramo, 千克, 公斤
  1000000: tonne, tonelada, 吨
  28.349523125: oz, ounce, onza
  453.59237: lb
# Money or weight, so it is of a kind that agrees with both.
pound:
  1: pound, libra
time:
  1: s, sec, second, segundo, 秒, 秒钟
  60: min, minute, minuto, 分钟
  3600: h, hr, hour, hora, 小时, 个小时
  86400: day, dia, 天
  604800: week, semana, 周, 星期, 个星期
calendar:
  1: month, mes, 个月
  12: yr, year, ano, 年
speed:
  1: m/s, metres per second, meters per second, metres a second, meters a second, m per second, metres every second, meters every second, metros por segundo, 米/秒, 米每秒
  5/18: km/h, km/hr, kph, kmh, km per hour, km an hour, km every hour, km each hour, km in 1 hour, kilometres every hour, kilometers every hour, kilometres per hour, kilometers per hour, kilometres an hour, kilometers an hour, km por hora, kilometros por hora, 千米/时, 千米/小时, 千米每小时, 公里每小时
  0.44704: mph, miles per hour, miles an hour, miles every hour, miles each hour, millas por hora
money:
  0.01: ¢, p, cent, penny, pence, centavo, centimo
  0.1: 角, 毛
  1: $, £, €, ¥, dollar, buck, usd, quid, euro, peso, dolar, yuan, 元, 块, 块钱, 美元
celsius:
  1: °c, ° c, celsius, degrees c, degrees celsius, degrees centigrade, grados celsius, grados centigrado, 摄氏度
fahrenheit:
  1: °f, ° f, fahrenheit, degrees f, degrees fahrenheit, grados fahrenheit, 华氏度
force:
  1: newton, 牛顿
energy:
  1: j, joule, julio, 焦耳
  1000: kj, kilojoule
share:
  0.01: "%, percent, per cent, pct, por ciento, porciento"
