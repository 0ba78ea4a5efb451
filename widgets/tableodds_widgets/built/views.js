export default function(require){const module={};
"use strict";var Lt=Object.defineProperty;var xo=Object.getOwnPropertyDescriptor;var yo=Object.getOwnPropertyNames;var ko=Object.prototype.hasOwnProperty;var ut=(t,e)=>{for(var o in e)Lt(t,o,{get:e[o],enumerable:!0})},Mo=(t,e,o,a)=>{if(e&&typeof e=="object"||typeof e=="function")for(let n of yo(e))!ko.call(t,n)&&n!==o&&Lt(t,n,{get:()=>e[n],enumerable:!(a=
xo(e,n))||a.enumerable});return t};var Co=t=>Mo(Lt({},"__esModule",{value:!0}),t);var Ur={};ut(Ur,{mount:()=>Wt,shared:()=>Rr,views:()=>zr});module.exports=Co(Ur);var g,_e,Po,N,Bt,_t,be,mt,we,Et,At,xe,it=Symbol.for("pv"),bt={},wt=[],So=/^m(i|n|o|s|text|space)$/,ye=Array.isArray,ke=wt.slice,K=Object.assign;function O(t){t&&t.parentNode&&t.remove()}function ht(t,e,o,a,n){var s={type:t,props:e,key:o,ref:a,__k:null,__:null,__b:0,__e:null,__c:null,constructor:it,__v:n||++_e,__i:-1,__u:0};return!n&&g.vnode&&g.vnode(s),s}function A(t){return t.children}function gt(t,e){this.props=t,this.context=e,this.__g=0}function Y(t,e){if(e!=null){for(var o;e<t.__k.length;e++)if((o=t.__k[e])&&o.__e)return o.__e;if(typeof t.type!="\
function"||t.props.__P)return null}return t.__&&Y(t.__,t.__i+1)}function Ht(t){(8&t.__g||(t.__g|=8,N.push(t),_t++))&&Bt==g.debounceRendering||((Bt=g.debounceRendering)||queueMicrotask)(Me)}function Me(){
try{for(var t,e,o,a,n,s,i,l=1;N.length;)if(g.__k&&g.__k(),N.length>l&&N.sort(be),t=N.shift(),l=N.length,t&&8&t.__g&&(n=t.__P)&&(a=(e=t.__v).__e,s=[],i=[],(o=K({constructor:it},e)).__v=e.__v+1,g.vnode&&
g.vnode(o),Ft(n,o,e,t.__n,n.namespaceURI,32&e.__u?[a]:null,s,a||Y(e),32&e.__u,i),o.__v=e.__v,o.__.__k[o.__i]=o,Te(s,o,i),e.__=e.__e=null,o.__e!=a))for(;(o=o.__)&&o.__c&&!o.props.__P;)o.__e=null,o.__k.
some(function(c){return c&&(o.__e=c.__e)})}finally{(_t=N.length)&&(Bt||queueMicrotask)(Me)}}function Ce(t,e,o,a,n,s,i,l,c,u,p){var _,f,d,h,k,b,w,v=a.__k||wt;for(ye(e)||(e=[e]),c=To(o,e,v,c,b=e.length),
_=0;_<b;_++)(d=o.__k[_])!=null&&(f=~d.__i&&v[d.__i]||bt,d.__i=_,w=Ft(t,d,f,n,s,i,l,c,u,p),h=d.__e,(f.ref!=d.ref||8&f.__u)&&(f.ref&&qt(f.ref,null,d,f),d.ref&&p.push(d.ref,d.__c||h,d)),k=k||h,!(4&d.__u)||
d.__v&&c&&c==f.__e&&typeof d.type=="function"?typeof d.type=="function"&&w!==void 0?c=w:h&&(c=h.nextSibling):c=Pe(d,c,t,!f.__v),f.__&&(f.__=f.__e=null),d.__u&=-21);return o.__e=k,c}function To(t,e,o,a,n){
var s,i,l,c,u,p,_,f,d,h=o.length,k=h,b=0,w=0,v=t.__k=Array(n);for(s=0;s<n;s++)(i=e[s])!=null&&typeof i!="boolean"&&typeof i!="function"?(typeof i!="object"||i.constructor===String?i=v[s]=ht(null,i):ye(
i)?i=v[s]=ht(A,{children:i}):i.constructor===it&&i.__b?i=v[s]=ht(i.type,i.props,i.key,i.ref,i.__v):v[s]=i,c=s+b,i.__=t,i.__b=t.__b+1,l=null,~(u=i.__i=Lo(i,o,c,k))&&(k--,(l=o[u])&&(l.__u|=2)),l&&l.__v?
(i.__u|=16,u==c-1?b--:u==c+1?b++:u!=c&&(u>c?b--:b++,w=1)):(~u||(n>h?b--:n<h&&b++),typeof i.type!="function"&&(i.__u|=4))):v[s]=null;if(w){for(p=[],_=[],s=0;s<n;s++)if((i=v[s])&&16&i.__u){for(b=0,f=p.length;b<
f;)p[d=b+f>>1]<i.__i?b=d+1:f=d;p[b]=i.__i,_[s]=b+1}for(b=p.length;s--;)_[s]&&(_[s]==b?b--:v[s].__u|=4)}if(k)for(s=0;s<h;s++)!(l=o[s])||2&l.__u||(l.__e==a&&(a=Y(l)),$t(l,l));return a}function Pe(t,e,o,a){
var n,s,i,l,c;if(typeof t.type=="function"){if(t.props.__P)return e;if(n=t.__k)for(s=0;s<n.length;s++)(i=n[s])&&(i.__=t,e=Pe(i,e,o,!1));return e}for(e&&!e.parentNode&&(e=Y(t))&&!e.parentNode&&(e=null),
l=t.__e,c=e;c&&c.nodeType==8;)c=c.nextSibling;for(l!=c&&(!a&&o.moveBefore&&l.parentNode?o.moveBefore(l,e):o.insertBefore(l,e||null)),e=l;(e=e&&e.nextSibling)&&e.nodeType==8&&!e.data.startsWith("$s");)
;return e}function Lo(t,e,o,a){var n,s=t.key,i=t.type,l=e[o],c=l&&!(2&l.__u);if(l===null&&s==null||c&&s==l.key&&i==l.type)return o;if(a>(c?1:0)){for(n=o-1;n>=0;n--)if((l=e[n])&&!(2&l.__u)&&s==l.key&&i==l.type)return n;
for(n=o+1;n<e.length;n++)if((l=e[n])&&!(2&l.__u)&&s==l.key&&i==l.type)return n}return-1}function ve(t,e,o){o==null&&(o=""),e[0]=="-"?t.setProperty(e,o):t[e]=o}function ft(t,e,o,a,n){var s,i;if(e=="sty\
le")if(typeof o=="string")t.style.cssText=o;else{if(typeof a=="string"&&(t.style.cssText=a=""),a)for(e in a)o&&e in o||ve(t.style,e);if(o)for(e in o)a&&o[e]===a[e]||ve(t.style,e,o[e])}else if(e[0]=="o"&&
e[1]=="n")typeof o!="function"&&(o=null),(t.__e||(t.__e={}))[e]=o,o&&typeof a=="function"||(i=At[e]||(At[e]=Bo(e)),(t.__a||(t.__a={}))[e]=Et,s=e!=(e=e.replace(we,"$1")),(e=e.slice(2))[0]<"a"&&(e=e.toLowerCase()),
o?t.addEventListener(e,i,s):t.removeEventListener(e,i,s));else{if(n=="http://www.w3.org/2000/svg")e=e.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(e!="width"&&e!="height"&&e!="href"&&e!="l\
ist"&&e!="form"&&e!="tabIndex"&&e!="download"&&e!="rowSpan"&&e!="colSpan"&&e!="role"&&e!="popover"&&e in t)try{return void(t[e]=o??"")}catch{}if(typeof o=="function")return;o==null||o===!1&&e[4]!="-"?
t.removeAttribute(e):t.setAttribute(e,e=="popover"&&o==1?"":o)}}function Bo(t){return function(e){var o=this.__e;if(o){if(o=o[t],e[mt]==null)e[mt]=Et++;else if(e[mt]<this.__a[t])return;return o(g.event?
g.event(e):e)}}}function Ft(t,e,o,a,n,s,i,l,c,u){var p,_,f,d,h,k,b,w,v,P,y,Tt,fe,me,W,he,I,Q,U=e.type;if(e.constructor!==it)return null;128&o.__u&&(c=32&o.__u,p=o.__c.__z)&&(e.__u|=c,_=s=[],p.nodeType==
8?l=vt(p,s):s.push(p),l=s[0]||l),(p=g.__b)&&p(e);t:if(typeof U=="function"){f=i.length;try{if(w=e.props,v=(p=U.prototype)&&p.render,P=(p=U.contextType)&&a[p.__c],y=p?P?P.props.value:p.__:a,(d=o.__c)?(e.
__c=d,2&d.__g&&(d.__g|=1)):(v?e.__c=d=new U(w,y):(e.__c=d=new gt(w,y),d.constructor=U,d.render=Ho),P&&P.sub(d),d.state||(d.state={}),d.__n=a,d.__g|=8,d.__h=[],d.__k=[]),v&&(d.__s||(d.__s=d.state),U.getDerivedStateFromProps&&
(d.__s==d.state&&(d.__s=K({},d.__s)),K(d.__s,U.getDerivedStateFromProps(w,d.__s)))),h=d.props,k=d.state,d.__v=e,o.__c){if(w!==h&&v&&!U.getDerivedStateFromProps&&d.componentWillReceiveProps&&d.componentWillReceiveProps(
w,y),e.__v==o.__v&&!(8&d.__g)||!(4&d.__g)&&d.shouldComponentUpdate&&d.shouldComponentUpdate(w,d.__s,y)===!1){e.__v!=o.__v&&(d.props=w,d.state=d.__s,d.__g&=-9),e.__e=o.__e,e.__k=o.__k,e.__k.some(function(E){
E&&(E.__=e)}),wt.push.apply(d.__h,d.__k),d.__k=[],d.__h.length&&i.push(d),l=Y(o);break t}d.componentWillUpdate&&d.componentWillUpdate(w,d.__s,y),v&&d.componentDidUpdate&&d.__h.push(function(){d.componentDidUpdate(
h,k,b)})}else v&&!U.getDerivedStateFromProps&&d.componentWillMount&&d.componentWillMount(),v&&d.componentDidMount&&d.__h.push(d.componentDidMount);d.context=y,d.props=w,d.__P=t,d.__g&=-5,Tt=g.__r,fe=v?
1:25;do d.__g&=-9,Tt&&Tt(e),p=d.render(d.props,d.state=d.__s,d.context);while(8&d.__g&&--fe);v&&(wt.push.apply(d.__h,d.__k),d.__k=[]),d.state=d.__s,d.getChildContext&&(a=K({},a,d.getChildContext())),v&&
o.__c&&d.getSnapshotBeforeUpdate&&(b=d.getSnapshotBeforeUpdate(h,k)),me=p&&p.type===A&&p.key==null?p.props.children:p,w.__P&&(p=l,n=(t=w.__P).namespaceURI,c=s=null,o.props&&o.props.__P!=t&&(o.__k.some(
function(E){E&&$t(E,E)}),o.__k=null),l=o.__k&&Y(o,0)),l=Ce(t,me,e,o,a,n,s,i,l,c,u),w.__P&&(e.__e=null,l=p),e.__u&=-161,_&&_.some(O),d.__h.length&&i.push(d),1&d.__g&&(d.__g&=-4)}catch(E){if(i.length=f,
e.__v=null,c||s)if(E&&E.then){if(e.__u|=128|c,s){for(~(I=s.indexOf(l||void 0))||(I=s.length);(Q=s[I-1])&&Q.nodeType==8;)I--;for(;I<s.length;I++)if(Q=s[I])if(s[I]=null,W){if(Q==he)break}else{if(Q.nodeType!=
8)break;Q.data.startsWith("$s")&&(he=vt(W=Q))}}if(!W){for(;l&&l.nodeType==8&&l.nextSibling;)l=l.nextSibling;W=l}(p=vt(W=e.__c.__z||(e.__c.__z=W)))?(e.__e=W,l=p):e.__e=l,l=l&&l.nextSibling}else s&&s.some(
O);else e.__e=o.__e;e.__k||(e.__k=o.__k||[]),e.__k.some(function(ge){ge&&(ge.__=e)}),E&&E.then||Se(e),(p=o.__c)&&p.__v!=e&&((e.__c=p).__v=e),g.__e(E,e,o)}}else l=e.__e=Ao(o.__e,e,o,a,n,s,i,c,u,t);return(p=
g.diffed)&&p(e),l}function vt(t,e){if(t&&t.nodeType==8&&t.data.startsWith("$s"))for(var o=1;t=t.nextSibling;){if(t.nodeType==8){if(t.data.startsWith("$s"))o++;else if(t.data.startsWith("/$s")&&!--o)return t}
e&&e.push(t)}}function Se(t){t&&(t.__c&&(t.__c.__g|=4),t.__k&&t.__k.some(Se))}function Te(t,e,o){for(var a=0;a<o.length;)qt(o[a++],o[a++],o[a++]);g.__c&&g.__c(e,t),t.some(function(n){try{t=n.__h,n.__h=
[],t.some(function(s){s.call(n)})}catch(s){g.__e(s,n.__v)}})}function Ao(t,e,o,a,n,s,i,l,c,u){var p,_,f,d,h,k,b,w,v=o.props||bt,P=e.props,y=e.type;if(y=="svg"?n="http://www.w3.org/2000/svg":y=="math"?
n="http://www.w3.org/1998/Math/MathML":n||(n="http://www.w3.org/1999/xhtml"),s){for(p=0;p<s.length;p++)if((h=s[p])&&(y?h.localName==y:h.nodeType==3)){t=h,s[p]=null;break}}if(!t){if(w=u.ownerDocument||
document,!y)return w.createTextNode(P);t=w.createElementNS(n,y,P.is?P:u),l&&(g.__m&&g.__m(e,s),l=!1),s=null}if(y){if(u=y=="template"&&t.content||t,s=y=="textarea"&&P.defaultValue!=null?null:s&&ke.call(
u.childNodes),!l&&s)for(v={},p=0;p<t.attributes.length;p++)v[(h=t.attributes[p]).name]=h.value;for(p in v)h=v[p],p=="dangerouslySetInnerHTML"?f=h:p=="children"||p in P||p=="value"&&"defaultValue"in P||
p=="checked"&&"defaultChecked"in P||ft(t,p,null,h,n);for(p in P)h=P[p],p=="children"?d=h:p=="dangerouslySetInnerHTML"?_=h:p=="value"?k=h:p=="checked"?b=h:l&&typeof h!="function"||v[p]===h||ft(t,p,h,v[p],
n);_?(l||f&&(_.__html==f.__html||_.__html==t.innerHTML)||(t.innerHTML=_.__html),e.__k=[]):(f&&(t.textContent=""),(y=="foreignObject"||n=="http://www.w3.org/1998/Math/MathML"&&So.test(y))&&(n="http://w\
ww.w3.org/1999/xhtml"),Ce(u,d,e,o,a,n,s,i,s?s[0]:o.__k&&Y(o,0),l,c),s&&s.some(O)),l&&y!="textarea"||(p="value",y=="progress"&&k==null?t.removeAttribute(p):k==null||k===t[p]&&(y!="progress"||k)||ft(t,p,
k,v[p],n),p="checked",b!=null&&b!=t[p]&&ft(t,p,b,v[p],n))}else v===P||l&&t.data==P||(t.data=P);return t}function qt(t,e,o,a){try{typeof t=="function"?e?e.__x=t(e)||1:a&&(a=a.__c||a.__e)&&(e=a.__x)&&(a.
__x=null,typeof e=="function"?e():t(null)):t.current=e}catch(n){g.__e(n,o)}}function $t(t,e,o){var a,n,s,i;if(g.unmount&&g.unmount(t),!(a=t.ref)||a.current&&a.current!=t.__e||qt(a,null,e,t),a=t.__c){if(a.
componentWillUnmount)try{a.componentWillUnmount()}catch(l){g.__e(l,e)}a.__P=a.__n=null}if(a=t.__k)for(i=0;i<a.length;i++)a[i]&&$t(a[i],e,typeof t.type!="function"||o&&!t.props.__P);o||((a=t.__c)&&(a=a.
__z)&&(n=vt(a,s=[]))&&(a==t.__e&&s.some(O),O(n),O(a)),O(t.__e)),t.__e=t.__c=t.__=null}function Ho(t,e,o){return this.constructor(t,o)}function Vt(t,e){var o,a,n,s;g.__&&g.__(t,e),e.nodeType==9&&(e=e.documentElement),
a=(o=t&&32&t.__u)?null:e.__k,e.__k=ht(A,{children:[t]}),n=[],s=[],Ft(e,e.__k,a||bt,bt,e.namespaceURI,a?null:e.firstChild?ke.call(e.childNodes):null,n,a?a.__e:e.firstChild,o,s),Te(n,e.__k,s),e.__k.props.
children=null}function Le(t){function e(o){var a,n;return this.getChildContext||(a=new Set,(n={})[e.__c]=this,this.getChildContext=function(){return n},this.shouldComponentUpdate=function(s){this.props.value!=s.value&&
a.forEach(function(i){i.__g|=4,Ht(i)})},this.sub=function(s){a.add(s);var i=s.componentWillUnmount;s.componentWillUnmount=function(){a.delete(s),i&&i.call(s)}}),o.children}return e.__c="__cC"+xe++,e.__=
t,e.Provider=(e.Consumer=function(o,a){return o.children(a)}).contextType=e,e}g={__e:function(t,e,o,a){for(var n,s,i;e=e.__;)if((n=e.__c)&&(e=n.__v)&&!(1&n.__g)){n.__g|=4;try{if((i=(s=n.constructor)&&s.getDerivedStateFromError)&&n.setState(s.getDerivedStateFromError(t)),n.componentDidCatch&&
(n.componentDidCatch(t,a||{}),i=1),i&&8&n.__g)return void(n.__g|=2)}catch(l){t=l}}throw _t=0,t}},_e=0,Po=function(t){return t!=null&&t.constructor===it},gt.prototype.setState=function(t,e){var o=this.
__s;o&&o!=this.state||(o=this.__s=K({},this.state)),typeof t=="function"&&(t=t(K({},o),this.props)),t&&(K(o,t),this.__v&&(e&&this.__k.push(e),Ht(this)))},gt.prototype.forceUpdate=function(t){this.__v&&
(this.__g|=4,t&&this.__h.push(t),Ht(this))},gt.prototype.render=A,N=[],_t=0,be=function(t,e){return t.__v.__b-e.__v.__b},mt=Symbol(),we=/(PointerCapture)$|Capture$/i,Et=0,At={},xe=0;var It={};ut(It,{useCallback:()=>Fo,useContext:()=>Ut,useDebugValue:()=>qo,useEffect:()=>dt,useErrorBoundary:()=>$o,useId:()=>Vo,useImperativeHandle:()=>Eo,useLayoutEffect:()=>z,useMemo:()=>zt,useReducer:()=>Re,
useRef:()=>F,useState:()=>yt});var Ve,S,Be,Dt=Object.is,X=0,De=[],xt=[],M=g,Ae=M.__r,He=M.diffed,Ee=M.__c,Fe=M.unmount;function J(t){var e=Ve++;M.__h&&M.__h(S,e,X||t),X=0;var o=S.__H||(S.__H={__:[],__h:[]});return o.__[e]||(o.__[e]=
{})}function yt(t){return X=1,Re(Ue,t)}function Re(t,e,o){var a,n=J(2);return n.t=t,n.__c||(n.__=[o?o(e):Ue(void 0,e),function(s){var i=(n.__N||n.__)[0],l=n.t(i,s);Dt(i,l)||(n.__N=[l,n.__[1]],n.__c.setState(
{}))}],n.__c=S,S.__f||(S.__f=!0,S.shouldComponentUpdate=(a=S.shouldComponentUpdate,function(s,i,l){var c=this.__H;if(!c)return!0;var u=!1,p=this.props!=s;if(c.__.some(function(f){f.__N&&(u=!0,Dt(f.__[0],
f.__N[0])||(p=!0))}),a){var _=a.call(this,s,i,l);return u?_||p:_}return!u||p}))),n.__}function dt(t,e){var o=J(3);!M.__s&&jt(o.__H,e)&&(o.__P=!0,o.__=t,o.u=e,S.__H.__h.push(o))}function z(t,e){var o=J(
4);!M.__s&&jt(o.__H,e)&&(o.__P=!1,o.__=t,o.u=e,S.__h.push(o))}function F(t){return X=5,zt(function(){return{current:t}},[])}function Eo(t,e,o){X=6,z(function(){if(typeof t=="function"){var a=t(e());return function(){
t(null),typeof a=="function"&&a()}}if(t)return t.current=e(),function(){return t.current=null}},o==null?o:o.concat(t))}function zt(t,e){var o=J(7);return jt(o.__H,e)&&(o.__=t(),o.__H=e),o.__}function Fo(t,e){
return X=8,zt(function(){return t},e)}function Ut(t){var e=S.context[t.__c],o=J(9);return o.c=t,e?(o.__==null&&(o.__=!0,e.sub(S)),e.props.value):t.__}function qo(t,e){M.useDebugValue&&M.useDebugValue(
e?e(t):t)}function $o(t){var e=J(10),o=yt();return e.__=t,S.componentDidCatch||(S.componentDidCatch=function(a,n){e.__&&e.__(a,n),o[1](a)}),[o[0],function(){return o[1]()}]}function Vo(){for(var t=J(11),
e=S.__v;!t.__;){var o=e.__c||e,a=o.__m||!e.__&&(o.__m=["P0",0]);a&&(t.__=a[0]+"-"+a[1]++),e=e.__}return t.__}function ze(t){for(var e,o=[],a=function(){try{lt(e)}catch(n){t?M.__e(n,{__:(e=e.__P)&&e.__v}):
(e.__c=function(){throw n},o.push(e))}};e=xt.shift();)a();xt=o}function Do(){var t;do for(ze(1);t=De.shift();){var e=t.__H;if(t.__P&&e)try{e.__h.some(lt),e.__h.some(Rt),e.__h=[]}catch(o){e.__h=[],M.__e(
o,t.__v)}}while(xt.length)}M.__k=ze,M.__r=function(t){Ae&&Ae(t);var e=t.__c,o=e.__H;o&&(S==e?e.__h=[]:(o.__h.some(lt),o.__h.some(Rt)),o.__h=[],o.__.some(function(a){a.__N&&(a.__=a.__N),a.u=a.__N=void 0})),
S=e,Ve=0},M.diffed=function(t){He&&He(t);var e=t.__c;e&&e.__H&&(e.__H.__h.length&&$e(De.push(e)),e.__H.__.some(function(o){o.u&&(o.__H=o.u)})),S=null},M.__c=function(t,e){e.some(function(o){try{o.__h.
some(lt),o.__h=o.__h.filter(function(a){return!a.__||Rt(a)})}catch(a){o.__h=[function(){throw a}]}}),Ee&&Ee(t,e)},M.unmount=function(t){Fe&&Fe(t);var e,o,a=t.__c;a&&a.__H&&(a.__H.__.some(function(n){try{
if(n.__P&&n.__c){if(o===void 0){for(o=t.__;o&&(!o.__c||!o.__c.__P);)o=o.__;o=o&&o.__c}n.__P=o,$e(xt.push(n))}else lt(n)}catch(s){e=s}}),a.__H=void 0,e&&M.__e(e,a.__v))};var qe=typeof requestAnimationFrame==
"function";function Ro(t){var e=function(){clearTimeout(o),qe&&cancelAnimationFrame(a),setTimeout(t)},o=setTimeout(e,35),a=qe&&requestAnimationFrame(e)}function $e(t){t!=1&&Be==M.requestAnimationFrame||
((Be=M.requestAnimationFrame)||Ro)(Do)}function lt(t){var e=t.__c;typeof e=="function"&&(t.__c=void 0,e())}function Rt(t){t.__c=t.__()}function jt(t,e){return!t||t.length!=e.length||e.some(function(o,a){
return!Dt(o,t[a])})}function Ue(t,e){return typeof e=="function"?e(t):e}function Nt({name:t,text:e}){let o=document.createElement("a");Object.assign(o,{href:URL.createObjectURL(new Blob([e])),download:t}).click(),setTimeout(()=>URL.revokeObjectURL(o.href),6e4)}function je(t){
return btoa(Array.from(t,e=>String.fromCharCode(e)).join(""))}async function zo(t,e){let o=new Uint8Array(await t.slice(0,e+1).arrayBuffer());return{name:t.name,base64:je(o)}}function Uo(t,e){let o=[],
a=-1;for(let n of t)n.base64.length>a&&(o.push([]),a=e),o.at(-1)?.push(n),a-=n.base64.length;return o}var kt=class{#t;#r=`${Math.random().toString(36).slice(2)} `;#e=new Map;#o=new Set;#a;#n=0;#s=0;constructor(e){this.#t=e}get busy(){return this.#s<this.#n}owns(e){return e.startsWith(this.#r)}update(){
let e=this.#t.get("_answered");this.owns(e)&&(this.#s=Number(e.slice(this.#r.length))),!this.busy&&!this.#o.size&&this.#e.clear()}send(e){this.flush(),this.#i(e)}text(e){return this.#e.get(e)??this.#t.
get("_boxes").typed[e]}longest(e){return this.#t.get("_boxes").longest[e]}write(e,o){this.#e.set(e,o),this.#o.add(e),this.#a??=setTimeout(()=>this.flush(),300)}flush(){clearTimeout(this.#a),this.#a=void 0;
for(let e of this.#o)this.#i({do:"write",box:e,text:this.#e.get(e)});this.#o.clear()}#i(e){this.#n+=1,this.#t.send({...e,ticket:`${this.#r}${this.#n}`})}};var Gt={};ut(Gt,{Fragment:()=>A,jsx:()=>r,jsxAttr:()=>Wo,jsxDEV:()=>r,jsxEscape:()=>Ze,jsxTemplate:()=>Zo,jsxs:()=>r});var jo=/["&<]/;function Zt(t){if(!t.length||!jo.test(t))return t;for(var e=0,o=0,a="",n="";o<t.length;o++){switch(t.charCodeAt(o)){case 34:n="&quot;";break;case 38:n="&amp;";break;case 60:n="&lt;";break;default:
continue}o!=e&&(a+=t.slice(e,o)),a+=n,e=o+1}return o!=e&&(a+=t.slice(e,o)),a}var Ne=Symbol.for("pv"),Io=0,No=Array.isArray;function r(t,e,o,a,n,s){e||(e={});var i,l,c=e;if("ref"in c&&typeof t!="functi\
on")for(l in c={},e)l=="ref"?i=e[l]:c[l]=e[l];var u={type:t,props:c,key:o,ref:i,__k:null,__:null,__b:0,__e:null,__c:null,constructor:Ne,__v:--Io,__i:-1,__u:0};return(n||s)&&(u.__source=n,u.__self=s),g.
vnode&&g.vnode(u),u}function Zo(t){var e=r(A,{tpl:t,exprs:[].slice.call(arguments,1)});return e.key=e.__v,e}var Ie={},Go=/[A-Z]/g;function Wo(t,e){if(g.attr){var o=g.attr(t,e);if(typeof o=="string")return o}
if(e=(function(i){return i!=null&&typeof i=="object"&&typeof i.valueOf=="function"?i.valueOf():i})(e),t=="ref"||t=="key")return"";if(t=="style"&&typeof e=="object"){var a="";for(var n in e){var s=e[n];
s!=null&&s!==""&&(a=a+(n[0]=="-"?n:Ie[n]||(Ie[n]=n.replace(Go,"-$&").toLowerCase()))+":"+s+";")}return t+'="'+Zt(a)+'"'}return e==null||e===!1||typeof e=="function"||typeof e=="object"?"":e===!0?t:t+'\
="'+Zt(""+e)+'"'}function Ze(t){if(t==null||typeof t=="boolean"||typeof t=="function")return null;if(typeof t=="object"){if(t.constructor===Ne)return t;if(No(t)){for(var e=0;e<t.length;e++)t[e]=Ze(t[e]);
return t}}return Zt(""+t)}var Ge=Le(null);function tt(){let t=Ut(Ge);if(!t)throw new Error("A control was drawn outside any widget.");return t}function Wt(t,e,o){let a=new kt(t),n=l=>a.send(l),s=()=>a.flush(),i=()=>{let l=e.contains(
document.activeElement);a.update(),Vt(r(Ge.Provider,{value:{link:a,error:t.get("error"),redraw:i},children:r(o,{scene:t.get("scene"),send:n})}),e),l&&!e.contains(document.activeElement)&&Qo(e)};for(let l of[
"scene","error","_boxes","_answered"])t.on(`change:${l}`,i);return t.on("msg:custom",l=>a.owns(l.ticket)&&Nt(l)),e.addEventListener("focusout",s),addEventListener("pagehide",s),i(),()=>{removeEventListener(
"pagehide",s),s(),Vt(null,e)}}function Qo(t){(t.querySelector("[data-home]")??t.querySelector("section"))?.focus({preventScroll:!0})}var Kt={};ut(Kt,{Button:()=>m,Drawing:()=>H,FileDrop:()=>Oo,Fold:()=>T,Menu:()=>V,Problem:()=>B,Section:()=>L,Slider:()=>Ot,Switch:()=>j,Table:()=>q,TextBox:()=>pt,classes:()=>x,inBatches:()=>Uo,mount:()=>Wt,
readFile:()=>zo,saveFile:()=>Nt,toBase64:()=>je,useBox:()=>ct,useConnection:()=>tt});function x(...t){return t.filter(Boolean).join(" ")}function L({kind:t,label:e,onKey:o,...a}){let n=s=>{s.ctrlKey||s.metaKey||(s.key!=="Escape"&&s.stopPropagation(),s.altKey||o?.(s))};return r("sectio\
n",{class:`to ${t}`,"aria-label":e,tabIndex:-1,"data-lm-suppress-shortcuts":"true",onKeyDown:n,...a})}function B({otherwise:t}){return r("p",{class:"to-error",role:"alert",children:tt().error||t||null})}
function T({summary:t,children:e}){return r("details",{children:[r("summary",{children:t}),e]})}function q({header:t,rows:e}){return r("table",{children:[r("thead",{children:r("tr",{children:t.map(o=>r(
"th",{scope:"col",children:o}))})}),r("tbody",{children:e.map(([o,...a])=>r("tr",{children:[r("th",{scope:"row",children:o}),a.map(n=>r("td",{children:n}))]}))})]})}function H({html:t,kind:e}){let o=F(
null);return z(()=>{let a=o.current;if(!a)return;let n=()=>[...a.querySelectorAll("details")],s=l=>l.firstElementChild?.textContent,i=new Set(n().filter(l=>l.open).map(s));a.innerHTML=t;for(let l of n())
l.open=i.has(s(l))},[t]),r("div",{class:x("to-drawing",e),ref:o})}function m({kind:t,off:e,onPress:o,...a}){let n=s=>e||o?.(s);return r("button",{type:"button",class:x("to-button",t),"aria-disabled":e,onClick:n,...a})}function Qt({value:t,onChange:e}){let{link:o,redraw:a}=tt(),
n=F(null);o.busy||(n.current=null);let s=i=>{n.current={value:i},e(i),a()};return[n.current?n.current.value:t,s]}function j(t){let[e,o]=Qt(t);return r("label",{class:"to-field",children:[r("input",{type:"\
checkbox",checked:e,onChange:a=>o(a.currentTarget.checked)}),t.label]})}function V({options:t,unlabelled:e,...o}){let[a,n]=Qt(o),s=i=>n(t[i]??a);return r("label",{class:"to-field",children:[!e&&o.label,
r("select",{"aria-label":o.label,value:a,onChange:i=>s(i.currentTarget.selectedIndex),children:t.map(i=>r("option",{value:i,children:i}))})]})}function Ot({least:t,most:e,...o}){let[a,n]=Qt(o),[s,i]=yt(
null),l=c=>{i(null),n(c.valueAsNumber)};return r("label",{class:"to-field",children:[o.label,r("input",{type:"range",min:t,max:e,value:s??a,onInput:c=>i(c.currentTarget.valueAsNumber),onChange:c=>l(c.
currentTarget)}),r("b",{"aria-hidden":"true",children:s??a})]})}function ct(t,e=""){let{link:o,redraw:a}=tt(),n=s=>{o.write(t,s),a()};return{text:o.text(t)??e,longest:o.longest(t),write:n}}function pt({
box:t,rows:e,size:o,placeholder:a,onLeave:n,children:s}){let i={value:t.text,maxLength:t.longest,placeholder:a,onInput:l=>t.write(l.currentTarget.value),onChange:n};return e?r("label",{children:[s,r("\
textarea",{rows:e,...i})]}):r("label",{class:"to-row",children:[s,r("input",{type:"text",size:o,autocomplete:"off",...i})]})}function Oo({many:t,onFiles:e,children:o}){let a=i=>i?.length&&e([...i]),n=i=>{
i.preventDefault(),i.stopPropagation(),i.type==="drop"&&a(i.dataTransfer?.files)},s=i=>{a(i.files),i.value=""};return r("label",{class:"to-drop",onDragOver:n,onDrop:n,children:[o," ",r("input",{type:"\
file",multiple:t,onChange:i=>s(i.currentTarget)})]})}var We=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M50 30Q48 14 40 6" fill="none" stroke-width="6"/>
  <path d="M52 22Q60 4 80 8Q72 26 52 22Z" fill="#62a544"/>
  <path d="M50 32C14 14 2 58 22 82Q36 98 50 90Q64 98 78 82C98 58 86 14 50 32Z" fill="#62b9e8"/>
</svg>
`;var Qe=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
  <circle cx="50" cy="84" r="9" fill="#8a5a00"/>
  <path d="M50 6V16" fill="none" stroke-width="7"/>
  <path d="M10 80Q24 68 24 46C24 6 76 6 76 46Q76 68 90 80Z" fill="#f2c230"/>
</svg>
`;var Oe=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M82 96V14Q82 4 92 8" fill="none" stroke="#8a5a2a" stroke-width="6"/>
  <path d="M20 94L38 40H58L72 94Z" fill="#4f8a5b"/>
  <path d="M56 52L82 56" fill="none" stroke-width="6"/>
  <circle cx="48" cy="30" r="14" fill="#e8b98a"/>
  <path d="M22 22H74L60 16L56 4H40L36 16Z" fill="#8a5a2a"/>
</svg>
`;var Ke=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M30 70V92M42 72V92M60 72V92M70 70V92" fill="none" stroke-width="7"/>
  <path d="M20 62A13 13 0 0 1 20 38A14 14 0 0 1 42 26A14 14 0 0 1 66 28A14 14 0 0 1 80 50A14 14 0 0 1 66 73A14 14 0 0 1 43 76A14 14 0 0 1 20 62Z" fill="#fffef5"/>
  <ellipse cx="80" cy="42" rx="13" ry="16" fill="#5c4a3a"/>
  <path d="M70 32Q58 30 58 42Q68 44 70 32Z" fill="#5c4a3a"/>
  <circle cx="84" cy="38" r="3" fill="#fff" stroke="none"/>
</svg>
`;var Ye=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M50 5Q68 18 89 16C92 56 78 82 50 96C22 82 8 56 11 16Q32 18 50 5Z" fill="#f08a62"/>
  <path d="M50 5V96M12 46H88" fill="none"/>
</svg>
`;var Je=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M50 5L63 35L96 38L71 60L79 93L50 75L21 93L29 60L4 38L37 35Z" fill="#e08fcd"/>
</svg>
`;var Xe=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M50 4L68 33L83 76L60 68L62 94H38L40 68L17 76L32 33Z" fill="#9aa7b1"/>
  <path d="M50 4L68 33L83 76L60 68L50 58Z" fill="#66757f"/>
  <path d="M50 58L40 68M39 79H61M39 87H61" fill="none"/>
</svg>
`;var to=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M50 50a5 5 0 0 1 10 0a12 12 0 0 1-24 0a19 19 0 0 1 38 0a26 26 0 0 1-52 0a33 33 0 0 1 58-21" fill="none" stroke="#e9b872" stroke-width="7"/>
</svg>
`;var eo=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M50 34C48 20 52 12 58 7" fill="none"/>
  <path d="M53 24C60 8 78 8 86 14C80 28 64 32 53 24Z" fill="#62a544"/>
  <circle cx="50" cy="79" r="14" fill="#c22f5c"/>
  <circle cx="37" cy="62" r="14" fill="#c22f5c"/>
  <circle cx="63" cy="62" r="14" fill="#c22f5c"/>
  <circle cx="27" cy="42" r="14" fill="#c22f5c"/>
  <circle cx="73" cy="42" r="14" fill="#c22f5c"/>
  <circle cx="50" cy="44" r="14" fill="#c22f5c"/>
  <g stroke="none">
  <circle cx="45" cy="39" r="3" fill="#ffd3df"/>
  <circle cx="22" cy="37" r="3" fill="#ffd3df"/>
  <circle cx="69" cy="37" r="3" fill="#ffd3df"/>
  <circle cx="32" cy="60" r="3" fill="#ffd3df"/>
  <circle cx="60" cy="60" r="3" fill="#ffd3df"/>
  <circle cx="46" cy="78" r="3" fill="#ffd3df"/>
  </g>
</svg>
`;var oo=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M43 78v9a7 7 0 0 0 14 0v-9Z" fill="#ef7b8b"/>
  <path d="M24 40C22 6 78 6 76 40C80 68 66 82 50 82C34 82 20 68 24 40Z" fill="#d9a25c"/>
  <path d="M31 18C10 14 0 48 9 62C24 62 30 40 31 18ZM69 18C90 14 100 48 91 62C76 62 70 40 69 18Z" fill="#7a4a24"/>
  <ellipse cx="50" cy="65" rx="17" ry="14" fill="#fff3dc" stroke="none"/>
  <circle cx="39" cy="42" r="2.6" fill="#33261a"/>
  <circle cx="61" cy="42" r="2.6" fill="#33261a"/>
  <path d="M44 56h12l-6 7Z" fill="#33261a"/>
  <path d="M50 63q-3 10-11 5M50 63q3 10 11 5" fill="none"/>
</svg>
`;var ro=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M68 50L95 28Q89 50 95 72Z" fill="#2a79b5"/>
  <path d="M34 31Q46 10 62 34ZM40 68Q50 86 58 66Z" fill="#2a79b5"/>
  <path d="M4 51C20 20 60 22 77 50C60 78 20 80 4 51Z" fill="#62b9e8"/>
  <path d="M32 38Q40 50 32 63M46 43q5 7 0 14M57 45q4 5 0 10" fill="none"/>
  <circle cx="21" cy="47" r="2.5" fill="#33261a"/>
</svg>
`;var ao=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M40 4L56 26M60 4L44 26" fill="none" stroke-width="5"/>
  <path d="M18 56V92H82V56Z" fill="#c98f52"/>
  <path d="M39 92V76a11 11 0 0 1 22 0V92Z" fill="#4a2f17"/>
  <path d="M50 16L96 60Q50 70 4 60Z" fill="#ecc565"/>
  <path d="M44 34L30 54M56 34L70 54M50 40V57" fill="none" stroke="#a9812a"/>
</svg>
`;var no=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M9 48Q0 56 3 68" fill="none"/>
  <path d="M25 66v22h12V66ZM58 66v22h12V66Z" fill="#6f4322"/>
  <path d="M9 56C6 28 34 20 52 22L68 50L62 74V92H47V77l-6 2-5-4-6 4-3-3V92H12Z" fill="#9a6232"/>
  <path d="M48 26C50 4 80 4 85 30C88 46 84 62 90 70Q94 73 98 68L99 77C84 88 74 72 72 56C56 58 46 44 48 26Z" fill="#ab7240"/>
  <path d="M56 26C38 18 36 52 52 52Q60 44 56 26Z" fill="#7d4c27"/>
  <path d="M70 48C76 62 94 60 99 40C90 52 80 50 76 44Z" fill="#fffef5" stroke-width="2.5"/>
  <path d="M60 12l-3-7M66 10V2M72 12l4-7" fill="none"/>
  <circle cx="72" cy="31" r="2" fill="#33261a"/>
</svg>
`;var so=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M50 14V88M30 90H70M14 26H86" fill="none" stroke-width="6"/>
  <path d="M18 26L6 56M18 26L30 56M82 26L70 56M82 26L94 56" fill="none"/>
  <path d="M2 56H34Q18 78 2 56ZM66 56H98Q82 78 66 56Z" fill="#d9772f"/>
  <circle cx="50" cy="14" r="7" fill="#ecc565"/>
</svg>
`;var io=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M34 26C8 42 10 78 35 91H65C90 78 92 42 66 26Z" fill="#d9772f"/>
  <rect x="26" y="11" width="48" height="16" rx="7" fill="#b75a1c"/>
  <path d="M21 59l10-11 9 14 10-14 10 14 9-14 10 11" fill="none" stroke="#ffeccb" stroke-width="5"/>
</svg>
`;var lo=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M26 16Q46 0 68 14C84 46 68 80 30 95C44 68 38 44 26 16Z" fill="#fffef5"/>
  <path d="M26 16Q46 0 68 14L73 30Q52 22 34 36Z" fill="#e8c56f"/>
  <path d="M62 42Q62 62 51 75" fill="none" stroke="#c9bd9a"/>
  <circle cx="49" cy="17" r="3" fill="#33261a"/>
</svg>
`;var co=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M44 70V95H56V70Z" fill="#7a4a24"/>
  <path d="M50 4L72 34H62L82 58H68L88 78H12L32 58H18L38 34H28Z" fill="#8fc06a"/>
</svg>
`;var Yt=new Map([["apple",We],["bell",Qe],["pilgrim",Oe],["sheep",Ke],["shield",Ye],["star",Je],["arrowhead",Xe],["back",to],["berry",eo],["dog",oo],["fish",ro],["hut",ao],["martin",no],["post",so],["p\
ot",io],["tooth",lo],["tree",co]]);function C({name:t,kind:e}){let o=Yt.get(t)??Yt.get("sheep")??"";return r("span",{class:x("to-art",e),dangerouslySetInnerHTML:{__html:o}})}var fr={ArrowRight:1,ArrowDown:1,ArrowLeft:-1,ArrowUp:-1};function po(t){let[e,o]=[fr[t.key],t.target],a=[...o.closest("[data-arrows]")?.querySelectorAll("button")??[]];return!e||!a.length?!1:(a.at((a.
indexOf(o)+e)%a.length)?.focus(),t.preventDefault(),!0)}function Jt(t){return t instanceof KeyboardEvent?t.repeat:t.detail>1}function D({scene:t,send:e},o,a){o!==void 0&&t.moves.includes(o)&&!Jt(a)&&e({do:"move",moment:t.moment,move:o})}function mr({scene:t,
send:e,children:o}){let a=ct("seed"),n=(s,i)=>e({do:"reseat",seats:t.seats.map((l,c)=>c===s?i:l)});return r("div",{class:"to-controls",children:[r(m,{off:!t.can_undo,onPress:()=>e({do:"undo"}),children:"\
Undo"}),r(m,{onPress:()=>e({do:"deal",seed:a.text}),children:"New game"}),r(pt,{box:a,size:4,placeholder:"any",children:"Seed"}),r(m,{onPress:()=>e({do:"save"}),children:"Save"}),t.seats.length>1&&t.seats.
map((s,i)=>r(V,{label:`Player ${i+1}`,options:t.kinds_of_seat,value:s,onChange:l=>n(i,l)})),t.odds_label&&r(j,{label:t.odds_label,value:t.odds_on,onChange:s=>e({do:"show_odds",on:s})}),o]})}function hr({
scene:t}){return r("div",{class:"to-footer",children:r("div",{class:"to-row to-small",children:[r(T,{summary:"How to play",children:r("ul",{children:t.help.map(e=>r("li",{children:e}))})}),r(T,{summary:`\
Move log (${t.played})`,children:r("ol",{class:"to-log",reversed:!0,start:t.played,tabIndex:0,"aria-label":"Moves, newest first",children:t.log.map(e=>r("li",{children:e})).reverse()})}),r("span",{class:"\
to-basis",children:t.basis})]})})}function Z({scene:t,send:e,title:o,kind:a,controls:n,aside:s,onKey:i,children:l}){let{moment:c,opponent:u,pace:p}=t;dt(()=>{let d=u?setTimeout(()=>e({do:"opponent",moment:c}),
p*1e3):void 0;return()=>clearTimeout(d)},[c,u,p,e]);let _=t.over?"over":u?"opponent":"person",f=d=>{d.target instanceof HTMLElement&&!d.target.matches("input, select")&&!po(d)&&i?.(d)};return r(L,{kind:`\
to-board ${a}`,label:o,onKey:f,"data-played":t.played,"data-moment":c,"data-state":_,children:[r(mr,{scene:t,send:e,children:n}),r("p",{class:"to-status",role:"status","aria-atomic":"true",children:[t.
news," ",r("span",{class:"to-unseen",children:[s," "]}),r("strong",{children:t.prompt})]}),r(B,{}),t.result&&r("div",{class:"to-result",children:["Your result: ",r("output",{"aria-live":"off",children:t.
result})]}),l,r(hr,{scene:t})]})}var Xt=({place:t})=>r(C,{name:["bell","apple","star","shield"][t]??""});function uo({card:t,kind:e}){return r("div",{class:x(`to-lamb colour-${t.colour}`,e),role:"img","aria-label":t.label,title:t.label,
children:[r("div",{class:"to-band",children:t.event}),r("strong",{children:t.name}),r("div",{class:"to-traits",children:t.traits.map((o,a)=>o!==0&&r("span",{class:"to-trait",children:[r(Xt,{place:a}),
o]}))}),r("em",{children:t.effect})]})}function gr({board:t,place:e,...o}){let{steps:a,progress:n,coming:s,holder:i}=t,l=(c,u,p,_)=>r(m,{kind:u,"aria-label":_,off:!o.scene.moves.includes(c),onPress:f=>D(
o,c,f),children:p});return r("div",{class:x(`to-event colour-${e} corner-${e}`,i!=null&&"taken"),role:"group","aria-label":`${t.name} board`,children:[r("header",{children:[r(Xt,{place:e}),r("strong",
{children:t.name}),t.pilgrim&&r("span",{class:"to-pilgrim",role:"img","aria-label":`The ${t.pilgrim} is here`,children:r(C,{name:"pilgrim"})}),r("span",{class:"to-track",role:"img","aria-label":`${n} \
of ${a} steps, and ${Math.min(s,a)} after this round`,children:Array.from({length:a},(c,u)=>r("span",{class:x("to-dot",u<n?"full":u<s&&"coming")}))})]}),r("div",{class:"to-rule",children:t.rule}),r("d\
iv",{class:"to-places",children:Array.from({length:t.places},(c,u)=>t.cards[u]?r(uo,{card:t.cards[u]}):r("div",{class:"to-lamb empty","aria-hidden":"true",children:u+1}))}),r("div",{class:"to-row",children:[
i==null&&l(t.play,"main","Play here",`Play here: ${t.name}`),i==null&&l(t.take,"","Take",`Take ${t.name}`),r("span",{class:"to-pawn",children:[r(C,{name:"sheep"}),i==null?`+${t.edge}`:`Player ${i+1} t\
ook it: +${t.edge} ${t.trait}`]})]})]})}function vr({scene:{may_look:t,hand:e,viewer:o,moment:a},send:n}){let s=o!=null&&`Player ${o+1}'s hand`;return r("div",{class:"to-hand",role:"group","aria-label":s||
"No hand is shown",children:[t!=null&&r(m,{kind:"main","data-key":"look","data-home":!0,onPress:i=>Jt(i)||n({do:"look",moment:a}),children:["I am Player ",t+1,": show my hand"]}),s&&r("span",{class:"t\
o-small",children:s}),e?.map((i,l)=>r(uo,{card:i,kind:!l&&"next"}))]})}function _r({scene:{players:t,boards:e}}){let o=e.map((n,s)=>r("span",{class:"to-trait",children:[r(Xt,{place:s}),n.trait]})),a=t.
map(n=>[r("div",{class:x("to-player",n.active&&"active",n.winner&&"winner"),children:[r("strong",{children:n.name}),r("span",{class:"to-small",children:n.note})]}),r("strong",{children:n.score}),...n.
totals,n.line.length,r("div",{class:"to-line",children:n.line.map(s=>r("span",{class:`to-chip colour-${s.colour}`,children:s.name}))})]);return r("div",{class:"to-lines",tabIndex:0,children:r(q,{header:[
"Player","Points",...o,"Cards","Line"],rows:a})})}function te(t){let{scene:e}=t,[o,...a]=e.round_ends.map((n,s)=>r("p",{class:"to-small",children:[r("strong",{children:["Round ",s+1,". "]}),n.join(" ")]})).
reverse();return r(Z,{...t,title:"The event boards",kind:"to-event-boards",aside:e.aside,children:r("div",{class:"to-table",children:[r("div",{class:"to-main",children:[!e.over&&r(vr,{...t}),r("div",{
class:"to-square","data-arrows":!0,children:e.boards.map((n,s)=>r(gr,{...t,board:n,place:s}))})]}),r("div",{class:"to-side",children:[r("strong",{children:e.table}),r(H,{html:e.graph}),r("div",{class:"\
to-small",children:["An arrow from A to B counts the cards of B's colour played on A.",r(T,{summary:"The numbers",children:r(q,{header:["From",...e.boards.map(n=>n.name)],rows:e.graph_rows})})]}),o&&r(
"div",{class:"to-latest",children:[o,a.length>0&&r(T,{summary:"Earlier rounds",children:a})]})]}),r(_r,{scene:e}),e.odds&&r("div",{class:"to-wide",children:[r(q,{header:e.odds.header,rows:e.odds.rows}),
r("p",{class:"to-small",children:e.odds.note}),r(T,{summary:"Why?",children:r("p",{class:"to-small",children:e.odds.why})})]})]})})}var br=()=>matchMedia("(prefers-reduced-motion: reduce)").matches;function $(t,e,o){t&&!br()&&t.animate(e,{fill:"backwards",easing:"ease",...o})}var et=[{scale:"0 1"},{scale:"1 1"}];function ot(t,e){let[
o,a]=[t.getBoundingClientRect(),e.getBoundingClientRect()],n=t.currentCSSZoom??1,[s,i]=[a.x+a.width/2-o.x-o.width/2,a.y+a.height/2-o.y-o.height/2];return`${s/n}px ${i/n}px`}function rt(t,e){let[o,a]=[
F(null),F(t)];return z(()=>{if(t!==a.current&&o.current){for(let n of o.current.getAnimations({subtree:!0}))n.cancel();t===a.current+1&&e(o.current)}a.current=t}),o}function R(t,e,o){let a=2*Math.PI*t/e,n=s=>`${(50+o*s).toFixed(2)}%`;return{left:n(Math.sin(a)),top:n(-Math.cos(a))}}function fo(t,e){return Math.cos(2*Math.PI*t/e)<0}function mo(t,e,o,a){return Array.
from({length:2*e+1},(n,s)=>({...R(t-e+s/2,o,a),marginTop:s%2?"-3%":"0"}))}var ho=130;function at({places:t,...e}){return r("div",{class:"to-meadow",role:"group",style:`--card:${Math.min(16.5,152/t)}cqw`,...e})}function nt({place:t,places:e,radius:o}){return r("span",{class:"\
to-placed to-martin",style:R(t,e,o),children:r(C,{name:"martin",kind:fo(t,e)&&"mirrored"})})}function st(t,e,o,a,n){return $(t,mo(e,o,a,n),{duration:o*ho,easing:"linear"}),o*ho}var ee=t=>t==="dog"?"Gu\
ff":t;function G({good:t,kind:e}){return r("span",{class:x("to-face",e),children:[r(C,{name:t}),r("span",{class:"to-name",children:ee(t)})]})}function Mt(){return r("span",{class:"to-back",children:r(
C,{name:"back"})})}function Ct({hut:t}){return r("div",{class:"to-hut",role:"img","aria-label":t.label,children:[r("div",{class:"to-roof"}),r("div",{class:"to-walls",children:t.slots.map(({kind:e,held:o})=>r("div",{class:x(
"to-slot",o&&"held"),"data-kind":e,children:[r(C,{name:e}),ee(e),o&&r("span",{class:"to-tick",children:"\u2713"})]}))})]})}function Pt({built:t,needed:e}){return r("span",{class:"to-built",role:"img",
"aria-label":`${t} of ${e} huts built`,children:[Array.from({length:e},(o,a)=>r(C,{name:"hut",kind:a>=t&&"not-yet"})),`\xA0${t}/${e}`]})}var oe=19;function go({last:t,martin:e,cards:o},a){let n=b=>a.querySelector(b),[s,i,l]=[n(`[data-place="${e}"]`),n(`[data-seat="${t?.seat}"]`),n(".to-stack")];if(!t||!s||!i||!l)return;let c=st(n(".to-\
martin"),e,t.step,o.length,oe);if($(s.querySelector(".shown"),et,{delay:c,duration:200}),!t.refill)return;let u={opacity:1,translate:"0 0",scale:"1 1"},p={opacity:.4,translate:ot(s,i),scale:"0.6 0.6"},
_={...u,translate:ot(s,l),scale:"0.78 0.78"},f={...u,scale:"0 1"},d=[f,{...u,offset:.2},{...u,offset:.6},p],h=[_,{...u,offset:.4},{...u,offset:.8},f];$(n(".passing.taken"),d,{delay:c,duration:900,easing:"\
linear"}),$(n(".passing.refill"),h,{delay:c+700,duration:800,easing:"linear"});let k=t.built?[...i.querySelectorAll(".to-built .to-art:not(.not-yet)")].pop():i.querySelector(t.card==="dog"?".to-dogs":
`[data-kind="${t.card}"] .to-tick`);$(k,[{scale:0},{scale:1.4},{scale:1}],{delay:c+800,duration:300})}var wr=[1,2,3,4,5,6,7,8,9,10];function xr({scene:t,send:e,odds:o}){let{within:a,strategy:n}=o,s=o.chances.map((i,l)=>[l+1,i,t.answer?.hut?.[l]??"\u2026"]);return r(A,{children:[r(q,{header:["Move","A \
card now",o.hut_heading],rows:s}),r("div",{class:"to-row to-small",children:[r(V,{label:"Turns ahead",options:wr,value:a,onChange:i=>e({do:"look_ahead",within:i,strategy:n})}),r(V,{label:"Then play",options:o.
strategies,value:n,onChange:i=>e({do:"look_ahead",within:a,strategy:i})})]}),r("p",{class:"to-small",children:o.basis}),o.has_rivals&&!t.problem&&r("p",{class:"to-small",children:t.answer?.wins??"Simu\
lating the rest of the game\u2026"}),r(T,{summary:"Why?",children:o.why.map(i=>r("p",{class:"to-small",children:i}))})]})}function yr({review:t}){return r(A,{children:[r("p",{children:t.summary}),r(T,
{summary:"Review each move",children:[r("p",{class:"to-small",children:t.about}),r("div",{class:"to-review",tabIndex:0,children:r(q,{header:t.header,rows:t.rows})})]})]})}function vo(t){let{scene:e,send:o}=t,
{question:a}=e;return dt(()=>{a&&o({do:"work_out",question:a})},[a,o]),r("div",{children:[e.odds&&r(xr,{...t,odds:e.odds}),e.answer?.review&&r(yr,{review:e.answer.review}),e.problem&&r("p",{class:"to-\
error",children:e.problem})]})}var kr=37.5;function Mr({card:t,place:e,...o}){let{cards:a,martin:n,moves:s,last:i}=o.scene,l=t.steps.find(c=>s.includes(c));return r("button",{type:"button",class:x("to-card to-placed",l!==void 0&&"r\
eachable"),style:R(e,a.length,kr),"aria-label":t.label,"aria-disabled":!l,"data-place":e,tabIndex:e===(n+1)%a.length?0:-1,onClick:c=>D(o,l,c),children:[r(Mt,{}),t.remembered&&r(G,{good:t.remembered,kind:"\
remembered"}),t.shown&&r(G,{good:t.shown,kind:"shown"}),r("span",{class:"to-letter",children:t.letter}),l&&r("span",{class:"to-badge",children:t.steps.join(",")}),l&&t.chance&&r("span",{class:"to-tag",
children:t.chance}),e===n&&i?.refill&&r("span",{"aria-hidden":"true",children:[r(G,{good:i.refill,kind:"passing refill"}),r(G,{good:i.card,kind:"passing taken"})]})]})}function Cr({player:t,seat:e}){return r(
"div",{class:x("to-player",t.active&&"active",t.winner&&"winner"),"data-seat":e,children:[r("header",{children:[r("strong",{children:t.name}),r(Pt,{built:t.built,needed:t.to_build}),t.dogs>0&&r("div",
{class:"to-dogs",children:[r(C,{name:"dog"}),"Guff",t.dogs>1&&` \xD7 ${t.dogs}`]})]}),r(Ct,{hut:t.hut})]})}function Pr(t){let{steps:e,hint:o,moves:a}=t.scene;return r("div",{class:"to-row",role:"group",
"aria-label":"Moves","data-arrows":!0,children:["Move Martin",e.map(n=>r(m,{kind:x("main to-step",o.includes(n)&&"hinted"),"aria-label":`Move Martin ${n}`,off:!a.includes(n),onPress:s=>D(t,n,s),children:n}))]})}
function re(t){let{scene:e,send:o}=t,a=rt(e.played,s=>go(e,s)),n=r(m,{off:!e.moves.length,onPress:()=>o({do:"hint"}),children:"Hint"});return r(Z,{...t,title:"The goods circle",kind:"to-goods-circle",
controls:n,onKey:s=>D(t,Number(s.key),s),children:r("div",{class:"to-table",ref:a,children:[r(at,{places:e.cards.length,"aria-label":"The circle of cards, clockwise","data-arrows":!0,children:[e.cards.
map((s,i)=>r(Mr,{...t,card:s,place:i},s.letter)),r("div",{class:"to-card to-stack to-placed",role:"img","aria-label":e.stack_label,style:R(0,1,0),children:[r(G,{good:e.stack}),r("span",{class:"to-tag",
children:"stack"})]}),r(nt,{place:e.martin,places:e.cards.length,radius:oe})]}),r("div",{class:"to-side",children:[!e.over&&r(Pr,{...t}),r("div",{class:"to-players",children:e.players.map((s,i)=>r(Cr,
{player:s,seat:i}))}),r(vo,{...t})]})]})})}function ae(t){return r(Z,{...t,title:"The board",kind:"to-plain",children:[r("pre",{children:t.scene.text}),r("div",{class:"to-row","data-arrows":!0,children:t.scene.moves.map(e=>r(m,{kind:"main",onPress:o=>D(
t,e,o),children:e}))})]})}var St=39.5,Sr={"construction site":"hut","trading post":"post"},Tr={"construction site":"build","trading post":"trade"},_o=({name:t})=>r(C,{name:Sr[t]??t});function Lr({token:t,...e}){let{moves:o,tokens:a,
choices:n,last:s}=e.scene,[i,l]=[o.includes(t.move),t===a.find(u=>!u.up)],c=s?.swap.includes(a.indexOf(t)+1);return r("button",{type:"button",class:x("to-token",t.up?"up":t.face&&"remembered",i&&"reac\
hable",c&&"swapped"),"aria-label":t.label,"aria-disabled":!i,"data-key":t.move,"data-home":l&&!n.length?"":void 0,tabIndex:l?0:-1,onClick:u=>D(e,t.move,u),children:[t.face&&/\d/.test(t.face)?r("strong",
{children:t.face}):r(_o,{name:t.face??"tree"}),r("span",{class:"to-token-letter",children:t.letter})]})}function Br(t){let{spaces:e,tokens:o,martin:a,players:n,odds:s}=t.scene;return r(at,{places:e.length,
"aria-label":"The ring of spaces, clockwise",children:[e.map((i,l)=>r("div",{class:"to-space to-placed",role:"img","aria-label":i.label+(s?` Chance ${s.spaces[l]}.`:""),style:R(l,e.length,St),children:[
r(_o,{name:i.name}),r("span",{class:"to-name",children:Tr[i.name]??i.name}),r("span",{class:"to-stock",children:i.empty?"none left":i.stock.map(c=>r(C,{name:c}))}),s&&r("span",{class:"to-tag",children:s.
spaces[l]})]})),r("div",{class:"to-forest",role:"group","aria-label":"Forest tokens","data-arrows":!0,children:o.map(i=>r(Lr,{...t,token:i},i.move))}),a!=null&&r(nt,{place:a,places:e.length,radius:St}),
n.map((i,l)=>r("span",{class:`to-figure to-placed seat-${l}`,"aria-hidden":"true",style:R(i.space,e.length,St),children:l+1}))]})}function Ar({choice:t,...e}){let{move:o,label:a,verb:n,art:s,card:i}=t,
l=s.map(c=>r(C,{name:c,kind:i&&"as-card"}));return r(m,{kind:s.length>0&&"main","aria-label":a,off:!e.scene.moves.includes(o),"data-key":o,"data-home":t===e.scene.choices[0]?"":void 0,onPress:c=>D(e,o,
c),children:n==="trade"?[l[0],"\u2192",l[1]]:n==="build"?["Build",...l]:[...l,a]})}function Hr({player:t,seat:e}){return r("div",{class:x("to-player",t.active&&"active",t.winner&&"winner"),children:[r(
"header",{children:[r("strong",{children:t.name}),r("div",{class:"to-row",children:[r("span",{class:`to-figure seat-${e}`,"aria-hidden":"true",children:e+1}),r(Pt,{built:t.built,needed:t.to_build})]})]}),
r("div",{class:"to-things",role:"img","aria-label":t.label,children:[t.items.map(o=>r(C,{name:o})),t.cards.map(o=>r(C,{name:o,kind:"as-card"}))]})]})}function Er({last:t,players:e,spaces:o},a){if(!t)return;
let n=u=>a.querySelector(u),s=u=>st(n(u),e[t.seat]?.space??0,t.steps,o.length,St),i=s(`.to-meadow .seat-${t.seat}`);t.move.startsWith("ride")&&s(".to-martin"),$(n(`.to-token[data-key="${t.move}"]`),et,
{duration:200});let[l,c]=t.swap.map(u=>n(`[data-key="turn ${u}"]`));if(!(!l||!c))for(let[u,p]of[[l,ot(l,c)],[c,ot(c,l)]])$(u,[{translate:p,zIndex:5},{translate:"0 0",zIndex:5}],{delay:i+300,duration:900})}
function ne(t){let{scene:e}=t,o=rt(e.played,a=>Er(e,a));return r(Z,{...t,title:"The village",kind:"to-village",children:r("div",{class:"to-table",ref:o,children:[r("div",{class:"to-main",children:[r("\
div",{class:"to-huts",role:"group","aria-label":"Huts to build",children:e.huts.map(a=>r(Ct,{hut:a}))}),r(Br,{...t})]}),r("div",{class:"to-side",children:[e.choices.length>0&&r("div",{class:"to-row to\
-choices",role:"group","aria-label":"Choices","data-arrows":!0,children:e.choices.map(a=>r(Ar,{...t,choice:a},a.move))}),r("div",{class:"to-players",children:e.players.map((a,n)=>r(Hr,{player:a,seat:n}))}),
e.martin!=null&&r("div",{class:"to-small",children:[e.deck," cards in the deck"]}),e.odds&&r("div",{class:"to-small",children:[e.odds.facts.map(a=>r("p",{children:a})),r(T,{summary:"Why?",children:e.odds.
why.map(a=>r("p",{children:a}))})]})]})]})})}function Fr({card:{letter:t,face:e,hit:o},onFlip:a}){let n=F(null);z(()=>{e&&$(n.current,et,{duration:200})},[e]);let s=e?`${e}, ${o?"a hit":"a miss"}`:"face down";return r("button",{type:"button",class:"\
to-card",ref:n,"aria-label":`Card ${t}, ${s}`,onClick:i=>i.detail<2&&a(),children:[e?r(G,{good:e,kind:o&&"hit"}):r(Mt,{}),e&&r("span",{class:"to-tag",children:o?"\u2713 hit":"\u2717 miss"})]})}function se({
scene:t,send:e}){return r(L,{kind:"to-flips",label:"Cards to flip",children:[r("p",{role:"status",children:["You want: ",t.wanted,". ",r("strong",{children:t.news})]}),r(B,{}),r("div",{class:"to-sprea\
d",children:t.cards.map((o,a)=>r(Fr,{card:o,onFlip:()=>e({do:"flip",place:a})},o.letter))}),r("div",{class:"to-row",children:[r(m,{onPress:()=>e({do:"clear"}),children:"Start again"}),r("strong",{children:t.
count}),t.tries.map(o=>r("span",{class:"to-try",children:o.map(a=>a?"\u2713":"\u2717").join("")}))]})]})}function qr({scene:t,send:e}){let o=t.cards.map(({name:a,copies:n,most:s,colour:i})=>[a,r(V,{unlabelled:!0,label:a,options:[...Array(s+1).keys()],value:n,onChange:l=>e({do:"change",card:a,copies:l,colour:i})}),
r(V,{unlabelled:!0,label:`Colour of ${a}`,options:t.events,value:i,onChange:l=>e({do:"change",card:a,copies:n,colour:l})})]);return r("div",{class:"to-deck",children:[r(q,{header:["Card","Copies","Col\
our"],rows:o}),r(m,{onPress:()=>e({do:"clear"}),children:"Start again"})]})}function $r({scene:t,send:e}){let o=F(null);return z(()=>{for(let a of o.current?.querySelectorAll("[data-arrow]")??[]){let[
n=0,s=0]=(a.dataset.arrow??"").split("-").map(Number);a.classList.toggle("chosen",a.dataset.arrow===t.chosen),a.onclick=()=>e({do:"choose",source:n,target:s})}}),r("div",{ref:o,"data-chosen":t.chosen,
children:r(H,{html:t.graph})})}function ie(t){let{scene:e,send:o}=t,{behind:a,events:n}=e,s=e.rows.map(([i,...l],c)=>[i,...l.map((u,p)=>r(m,{"aria-label":`${i} to ${n[p]}: ${u}`,"aria-pressed":`${c}-${p}`===
e.chosen,onPress:()=>o({do:"choose",source:c,target:p}),children:u}))]);return r(L,{kind:"to-explorer",label:"The deck graph",children:[r(qr,{...t}),r("div",{class:"to-deck-graph",children:[r(B,{}),r(
$r,{...t}),r(T,{summary:"The numbers",children:r(q,{header:["From",...n],rows:s})}),r("p",{class:"to-small",children:e.findings}),r("div",{class:"to-behind",role:"status",children:[r("strong",{children:a?.
title??"Click an arrow to see the cards behind it."}),a&&a.rows.length>0&&r(q,{header:a.header,rows:a.rows})]})]})]})}function le({scene:t,send:e}){return r(L,{kind:"to-long-runs",label:"Long runs",children:[r("div",{class:"to-controls",children:[r(m,{kind:"main",onPress:()=>e({do:"more"}),children:t.button}),r(j,{label:"\
Show the exact chance",value:t.comparing,onChange:o=>e({do:"compare",on:o})})]}),r(B,{}),r(H,{html:t.chart,kind:"to-chart"})]})}var[Vr,bo]=[37.5,17],Dr=[[1,"1 move"],[10,"10 moves"],[1e3,"1,000 moves"]];function de({scene:t,send:e}){let o=t.cards.length,a=rt(t.moves,n=>st(n.querySelector(".to-martin"),t.martin,t.step,o,bo));return r(
L,{kind:"to-walk",label:"Martin's walk",children:[r("p",{role:"status",children:t.news}),r(B,{}),r("div",{ref:a,children:r(at,{places:o,"aria-label":"Landings on each card",children:[t.cards.map((n,s)=>r(
"div",{class:"to-card to-placed",role:"img","aria-label":n.label,style:R(s,o,Vr),children:[r("span",{class:"to-face",children:[r("span",{class:"to-fill",style:{height:`${n.fill*100}%`}}),r("span",{class:"\
to-number",children:s+1})]}),r("span",{class:"to-tag",children:n.visits})]})),r(nt,{place:t.martin,places:o,radius:bo})]})}),r("div",{class:"to-controls",children:[Dr.map(([n,s])=>r(m,{kind:"main",onPress:()=>e(
{do:"walk",times:n}),children:s})),r(m,{onPress:()=>e({do:"clear"}),children:"Start again"})]}),r("div",{class:"to-controls",role:"group","aria-label":"Steps that Martin may take",children:["Steps tha\
t Martin may take:",t.allowed.map((n,s)=>r(j,{label:`${s+1}`,value:n,onChange:i=>e({do:"allow",step:s+1,on:i})}))]})]})}function ce({scene:t,send:e}){let o=a=>e({do:"play",strategy:a});return r(L,{kind:"to-rule-sliders",label:t.title,children:[r("div",{class:"to-controls",children:[t.sliders.map(({rule:a,...n})=>r(Ot,{
...n,onChange:s=>e({do:"slide",rule:a,value:s})},a)),t.strategies.length>0&&r(A,{children:[r(V,{label:"Both play",options:t.strategies,value:t.strategy,onChange:o}),r(m,{kind:"main",onPress:()=>o(t.strategy),
children:"Play new games"})]})]}),r(B,{otherwise:t.problem}),r(H,{html:t.result,kind:x("to-chart",t.problem&&"to-stale")})]})}function pe({scene:t,send:e}){return r(L,{kind:"to-sampler",label:"Simulation",children:[r("div",{class:"to-controls",children:[t.buttons.map((o,a)=>r(m,{kind:"main",onPress:()=>e({do:"more",button:a}),
children:o})),r(m,{onPress:()=>e({do:"clear"}),children:"Start again"}),t.comparing!=null&&r(j,{label:"Show the exact chances",value:t.comparing,onChange:o=>e({do:"compare",on:o})})]}),r(B,{}),r(H,{html:t.
chart,kind:"to-chart"})]})}function wo({scene:t,send:e,row:o}){return r("div",{class:"to-taps",role:"group","aria-label":o==="results"?"Results":"Predictions",children:t.outcomes.map((a,n)=>{let s=t[o][n];return r(m,{kind:o==="\
results"&&"main","aria-label":`${a}: ${s} so far`,onPress:()=>e({do:"tap",row:o,place:n}),children:[a,r("small",{children:s?`\xD7 ${s}`:"\xA0"})]})})})}function ue(t){let{scene:e,send:o}=t,a=ct("paste");
return r(L,{kind:"to-panel to-grid",label:"The class's tally",children:[r("p",{class:"to-heading",children:e.simulated?"A simulated class, not real results":"The class's tally"}),r("p",{children:e.question}),
r(T,{summary:"Predictions first",children:r(wo,{...t,row:"predictions"})}),r(wo,{...t,row:"results"}),r("div",{class:"to-row",children:[r(m,{onPress:()=>o({do:"undo"}),children:"Undo"}),r(m,{"aria-pre\
ssed":e.comparing,onPress:()=>o({do:"compare",on:!e.comparing}),children:"Compare with the exact chances"}),r(m,{onPress:()=>o({do:"simulate"}),children:"Alone? Simulate a class"})]}),r(T,{summary:"Pa\
ste results",children:[r(pt,{box:a,rows:3,children:"A list, or a column from a spreadsheet"}),r(m,{onPress:n=>n.detail<2&&o({do:"paste",text:a.text}),children:"Add these"})]}),r(B,{}),r(H,{html:e.chart}),
r("p",{role:"status",children:`${e.notice} ${e.verdict}`.trim()})]})}var Rr={"preact/hooks":It,"preact/jsx-runtime":Gt,"tableodds-widgets":Kt},zr={"tableodds_widgets.boards.event_boards.board":te,"tableodds_widgets.boards.goods_circle.board":re,"tableodds_widgets.board\
s.plain.board":ae,"tableodds_widgets.boards.village.board":ne,"tableodds_widgets.explorers.card_flips":se,"tableodds_widgets.explorers.deck_graph":ie,"tableodds_widgets.explorers.long_runs":le,"tableo\
dds_widgets.explorers.martins_walk":de,"tableodds_widgets.explorers.rule_sliders":ce,"tableodds_widgets.explorers.sampler":pe,"tableodds_widgets.explorers.tally_grid":ue};
return module.exports}
