/* Written by widgets/tools/build.py. Change its sources, not this file. */
import art0 from "../art/fair/bag.svg";
import art1 from "../art/fair/balloon.svg";
import art2 from "../art/fair/basket.svg";
import art3 from "../art/fair/bear.svg";
import art4 from "../art/fair/cards.svg";
import art5 from "../art/fair/coin.svg";
import art6 from "../art/fair/cross.svg";
import art7 from "../art/fair/die.svg";
import art8 from "../art/fair/door.svg";
import art9 from "../art/fair/flag.svg";
import art10 from "../art/fair/nought.svg";
import art11 from "../art/fair/spinner.svg";
import art12 from "../art/fair/tent.svg";
import art13 from "../art/lambs/baker.svg";
import art14 from "../art/lambs/concert.svg";
import art15 from "../art/lambs/contest.svg";
import art16 from "../art/lambs/drummer.svg";
import art17 from "../art/lambs/explorer.svg";
import art18 from "../art/lambs/food.svg";
import art19 from "../art/lambs/fun.svg";
import art20 from "../art/lambs/gardener.svg";
import art21 from "../art/lambs/helper.svg";
import art22 from "../art/lambs/juggler.svg";
import art23 from "../art/lambs/knight.svg";
import art24 from "../art/lambs/lamb-back.svg";
import art25 from "../art/lambs/lamb.svg";
import art26 from "../art/lambs/magician.svg";
import art27 from "../art/lambs/music.svg";
import art28 from "../art/lambs/party.svg";
import art29 from "../art/lambs/points.svg";
import art30 from "../art/lambs/ranger.svg";
import art31 from "../art/lambs/sheep.svg";
import art32 from "../art/lambs/shepherd.svg";
import art33 from "../art/lambs/singer.svg";
import art34 from "../art/lambs/strength.svg";
import art35 from "../art/lambs/traveller.svg";
import art36 from "../art/lambs/winter.svg";
import art37 from "../art/stone_age/arrowhead.svg";
import art38 from "../art/stone_age/back.svg";
import art39 from "../art/stone_age/berry.svg";
import art40 from "../art/stone_age/dog.svg";
import art41 from "../art/stone_age/fish.svg";
import art42 from "../art/stone_age/hut.svg";
import art43 from "../art/stone_age/martin.svg";
import art44 from "../art/stone_age/post.svg";
import art45 from "../art/stone_age/pot.svg";
import art46 from "../art/stone_age/tooth.svg";
import art47 from "../art/stone_age/tree.svg";
export const drawings = new Map([
  ["bag", art0],
  ["balloon", art1],
  ["basket", art2],
  ["bear", art3],
  ["cards", art4],
  ["coin", art5],
  ["cross", art6],
  ["die", art7],
  ["door", art8],
  ["flag", art9],
  ["nought", art10],
  ["spinner", art11],
  ["tent", art12],
  ["baker", art13],
  ["concert", art14],
  ["contest", art15],
  ["drummer", art16],
  ["explorer", art17],
  ["food", art18],
  ["fun", art19],
  ["gardener", art20],
  ["helper", art21],
  ["juggler", art22],
  ["knight", art23],
  ["lamb-back", art24],
  ["lamb", art25],
  ["magician", art26],
  ["music", art27],
  ["party", art28],
  ["points", art29],
  ["ranger", art30],
  ["sheep", art31],
  ["shepherd", art32],
  ["singer", art33],
  ["strength", art34],
  ["traveller", art35],
  ["winter", art36],
  ["arrowhead", art37],
  ["back", art38],
  ["berry", art39],
  ["dog", art40],
  ["fish", art41],
  ["hut", art42],
  ["martin", art43],
  ["post", art44],
  ["pot", art45],
  ["tooth", art46],
  ["tree", art47],
]);
