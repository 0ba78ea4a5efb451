/* Written by widgets/tools/build.py. Change its sources, not this file. */
import art0 from "../art/lambs/baker.svg";
import art1 from "../art/lambs/concert.svg";
import art2 from "../art/lambs/contest.svg";
import art3 from "../art/lambs/drummer.svg";
import art4 from "../art/lambs/explorer.svg";
import art5 from "../art/lambs/food.svg";
import art6 from "../art/lambs/fun.svg";
import art7 from "../art/lambs/gardener.svg";
import art8 from "../art/lambs/helper.svg";
import art9 from "../art/lambs/juggler.svg";
import art10 from "../art/lambs/knight.svg";
import art11 from "../art/lambs/lamb-back.svg";
import art12 from "../art/lambs/lamb.svg";
import art13 from "../art/lambs/magician.svg";
import art14 from "../art/lambs/music.svg";
import art15 from "../art/lambs/party.svg";
import art16 from "../art/lambs/points.svg";
import art17 from "../art/lambs/ranger.svg";
import art18 from "../art/lambs/sheep.svg";
import art19 from "../art/lambs/shepherd.svg";
import art20 from "../art/lambs/singer.svg";
import art21 from "../art/lambs/strength.svg";
import art22 from "../art/lambs/traveller.svg";
import art23 from "../art/lambs/winter.svg";
import art24 from "../art/stone_age/arrowhead.svg";
import art25 from "../art/stone_age/back.svg";
import art26 from "../art/stone_age/berry.svg";
import art27 from "../art/stone_age/dog.svg";
import art28 from "../art/stone_age/fish.svg";
import art29 from "../art/stone_age/hut.svg";
import art30 from "../art/stone_age/martin.svg";
import art31 from "../art/stone_age/post.svg";
import art32 from "../art/stone_age/pot.svg";
import art33 from "../art/stone_age/tooth.svg";
import art34 from "../art/stone_age/tree.svg";
export const drawings = new Map([
  ["baker", art0],
  ["concert", art1],
  ["contest", art2],
  ["drummer", art3],
  ["explorer", art4],
  ["food", art5],
  ["fun", art6],
  ["gardener", art7],
  ["helper", art8],
  ["juggler", art9],
  ["knight", art10],
  ["lamb-back", art11],
  ["lamb", art12],
  ["magician", art13],
  ["music", art14],
  ["party", art15],
  ["points", art16],
  ["ranger", art17],
  ["sheep", art18],
  ["shepherd", art19],
  ["singer", art20],
  ["strength", art21],
  ["traveller", art22],
  ["winter", art23],
  ["arrowhead", art24],
  ["back", art25],
  ["berry", art26],
  ["dog", art27],
  ["fish", art28],
  ["hut", art29],
  ["martin", art30],
  ["post", art31],
  ["pot", art32],
  ["tooth", art33],
  ["tree", art34],
]);
