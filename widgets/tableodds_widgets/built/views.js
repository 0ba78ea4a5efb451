export default function(require){const module={};
"use strict";var Re=Object.defineProperty;var Rn=Object.getOwnPropertyDescriptor;var Dn=Object.getOwnPropertyNames;var On=Object.prototype.hasOwnProperty;var ie=(e,o)=>{for(var a in o)Re(e,a,{get:o[a],enumerable:!0})},jn=(e,o,a,r)=>{if(o&&typeof o=="object"||typeof o=="function")for(let n of Dn(o))!On.call(e,n)&&n!==a&&Re(e,n,{get:()=>o[n],enumerable:!(r=
Rn(o,n))||r.enumerable});return e};var Vn=e=>jn(Re({},"__esModule",{value:!0}),e);var gd={};ie(gd,{mount:()=>io,shared:()=>md,views:()=>fd});module.exports=Vn(gd);var A,sa,Wn,kt,De,he,la,le,da,Ve,Oe,ca,Ut=Symbol.for("pv"),ue={},me=[],In=/^m(i|n|o|s|text|space)$/,pa=Array.isArray,ha=me.slice,Tt=Object.assign;function Ct(e){e&&e.parentNode&&e.remove()}function de(e,o,a,r,n){var i={type:e,props:o,key:a,ref:r,__k:null,__:null,__b:0,__e:null,__c:null,constructor:Ut,__v:n||++sa,__i:-1,__u:0};return!n&&A.vnode&&A.vnode(i),i}function _(e){return e.children}function ce(e,o){this.props=e,this.context=o,this.__g=0}function Bt(e,o){if(o!=null){for(var a;o<e.__k.length;o++)if((a=e.__k[o])&&a.__e)return a.__e;if(typeof e.type!=
"function"||e.props.__P)return null}return e.__&&Bt(e.__,e.__i+1)}function je(e){(8&e.__g||(e.__g|=8,kt.push(e),he++))&&De==A.debounceRendering||((De=A.debounceRendering)||queueMicrotask)(ua)}function ua(){
try{for(var e,o,a,r,n,i,s,l=1;kt.length;)if(A.__k&&A.__k(),kt.length>l&&kt.sort(la),e=kt.shift(),l=kt.length,e&&8&e.__g&&(n=e.__P)&&(r=(o=e.__v).__e,i=[],s=[],(a=Tt({constructor:Ut},o)).__v=o.__v+1,A.
vnode&&A.vnode(a),We(n,a,o,e.__n,n.namespaceURI,32&o.__u?[r]:null,i,r||Bt(o),32&o.__u,s),a.__v=o.__v,a.__.__k[a.__i]=a,va(i,a,s),o.__=o.__e=null,a.__e!=r))for(;(a=a.__)&&a.__c&&!a.props.__P;)a.__e=null,
a.__k.some(function(c){return c&&(a.__e=c.__e)})}finally{(he=kt.length)&&(De||queueMicrotask)(ua)}}function ma(e,o,a,r,n,i,s,l,c,p,d){var u,m,h,b,k,x,y,P=r.__k||me;for(pa(o)||(o=[o]),c=Nn(a,o,P,c,x=o.
length),u=0;u<x;u++)(h=a.__k[u])!=null&&(m=~h.__i&&P[h.__i]||ue,h.__i=u,y=We(e,h,m,n,i,s,l,c,p,d),b=h.__e,(m.ref!=h.ref||8&m.__u)&&(m.ref&&Ie(m.ref,null,h,m),h.ref&&d.push(h.ref,h.__c||b,h)),k=k||b,!(4&
h.__u)||h.__v&&c&&c==m.__e&&typeof h.type=="function"?typeof h.type=="function"&&y!==void 0?c=y:b&&(c=b.nextSibling):c=fa(h,c,e,!m.__v),m.__&&(m.__=m.__e=null),h.__u&=-21);return a.__e=k,c}function Nn(e,o,a,r,n){
var i,s,l,c,p,d,u,m,h,b=a.length,k=b,x=0,y=0,P=e.__k=Array(n);for(i=0;i<n;i++)(s=o[i])!=null&&typeof s!="boolean"&&typeof s!="function"?(typeof s!="object"||s.constructor===String?s=P[i]=de(null,s):pa(
s)?s=P[i]=de(_,{children:s}):s.constructor===Ut&&s.__b?s=P[i]=de(s.type,s.props,s.key,s.ref,s.__v):P[i]=s,c=i+x,s.__=e,s.__b=e.__b+1,l=null,~(p=s.__i=Gn(s,a,c,k))&&(k--,(l=a[p])&&(l.__u|=2)),l&&l.__v?
(s.__u|=16,p==c-1?x--:p==c+1?x++:p!=c&&(p>c?x--:x++,y=1)):(~p||(n>b?x--:n<b&&x++),typeof s.type!="function"&&(s.__u|=4))):P[i]=null;if(y){for(d=[],u=[],i=0;i<n;i++)if((s=P[i])&&16&s.__u){for(x=0,m=d.length;x<
m;)d[h=x+m>>1]<s.__i?x=h+1:m=h;d[x]=s.__i,u[i]=x+1}for(x=d.length;i--;)u[i]&&(u[i]==x?x--:P[i].__u|=4)}if(k)for(i=0;i<b;i++)!(l=a[i])||2&l.__u||(l.__e==r&&(r=Bt(l)),Ne(l,l));return r}function fa(e,o,a,r){
var n,i,s,l,c;if(typeof e.type=="function"){if(e.props.__P)return o;if(n=e.__k)for(i=0;i<n.length;i++)(s=n[i])&&(s.__=e,o=fa(s,o,a,!1));return o}for(o&&!o.parentNode&&(o=Bt(e))&&!o.parentNode&&(o=null),
l=e.__e,c=o;c&&c.nodeType==8;)c=c.nextSibling;for(l!=c&&(!r&&a.moveBefore&&l.parentNode?a.moveBefore(l,o):a.insertBefore(l,o||null)),o=l;(o=o&&o.nextSibling)&&o.nodeType==8&&!o.data.startsWith("$s");)
;return o}function Gn(e,o,a,r){var n,i=e.key,s=e.type,l=o[a],c=l&&!(2&l.__u);if(l===null&&i==null||c&&i==l.key&&s==l.type)return a;if(r>(c?1:0)){for(n=a-1;n>=0;n--)if((l=o[n])&&!(2&l.__u)&&i==l.key&&s==l.type)return n;
for(n=a+1;n<o.length;n++)if((l=o[n])&&!(2&l.__u)&&i==l.key&&s==l.type)return n}return-1}function ia(e,o,a){a==null&&(a=""),o[0]=="-"?e.setProperty(o,a):e[o]=a}function se(e,o,a,r,n){var i,s;if(o=="sty\
le")if(typeof a=="string")e.style.cssText=a;else{if(typeof r=="string"&&(e.style.cssText=r=""),r)for(o in r)a&&o in a||ia(e.style,o);if(a)for(o in a)r&&a[o]===r[o]||ia(e.style,o,a[o])}else if(o[0]=="o"&&
o[1]=="n")typeof a!="function"&&(a=null),(e.__e||(e.__e={}))[o]=a,a&&typeof r=="function"||(s=Oe[o]||(Oe[o]=Un(o)),(e.__a||(e.__a={}))[o]=Ve,i=o!=(o=o.replace(da,"$1")),(o=o.slice(2))[0]<"a"&&(o=o.toLowerCase()),
a?e.addEventListener(o,s,i):e.removeEventListener(o,s,i));else{if(n=="http://www.w3.org/2000/svg")o=o.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(o!="width"&&o!="height"&&o!="href"&&o!="l\
ist"&&o!="form"&&o!="tabIndex"&&o!="download"&&o!="rowSpan"&&o!="colSpan"&&o!="role"&&o!="popover"&&o in e)try{return void(e[o]=a??"")}catch{}if(typeof a=="function")return;a==null||a===!1&&o[4]!="-"?
e.removeAttribute(o):e.setAttribute(o,o=="popover"&&a==1?"":a)}}function Un(e){return function(o){var a=this.__e;if(a){if(a=a[e],o[le]==null)o[le]=Ve++;else if(o[le]<this.__a[e])return;return a(A.event?
A.event(o):o)}}}function We(e,o,a,r,n,i,s,l,c,p){var d,u,m,h,b,k,x,y,P,T,w,B,X,W,Q,St,ot,I,ht=o.type;if(o.constructor!==Ut)return null;128&a.__u&&(c=32&a.__u,d=a.__c.__z)&&(o.__u|=c,u=i=[],d.nodeType==
8?l=pe(d,i):i.push(d),l=i[0]||l),(d=A.__b)&&d(o);t:if(typeof ht=="function"){m=s.length;try{if(y=o.props,P=(d=ht.prototype)&&d.render,T=(d=ht.contextType)&&r[d.__c],w=d?T?T.props.value:d.__:r,(h=a.__c)?
(o.__c=h,2&h.__g&&(h.__g|=1)):(P?o.__c=h=new ht(y,w):(o.__c=h=new ce(y,w),h.constructor=ht,h.render=Kn),T&&T.sub(h),h.state||(h.state={}),h.__n=r,h.__g|=8,h.__h=[],h.__k=[]),P&&(h.__s||(h.__s=h.state),
ht.getDerivedStateFromProps&&(h.__s==h.state&&(h.__s=Tt({},h.__s)),Tt(h.__s,ht.getDerivedStateFromProps(y,h.__s)))),b=h.props,k=h.state,h.__v=o,a.__c){if(y!==b&&P&&!ht.getDerivedStateFromProps&&h.componentWillReceiveProps&&
h.componentWillReceiveProps(y,w),o.__v==a.__v&&!(8&h.__g)||!(4&h.__g)&&h.shouldComponentUpdate&&h.shouldComponentUpdate(y,h.__s,w)===!1){o.__v!=a.__v&&(h.props=y,h.state=h.__s,h.__g&=-9),o.__e=a.__e,o.
__k=a.__k,o.__k.some(function(tt){tt&&(tt.__=o)}),me.push.apply(h.__h,h.__k),h.__k=[],h.__h.length&&s.push(h),l=Bt(a);break t}h.componentWillUpdate&&h.componentWillUpdate(y,h.__s,w),P&&h.componentDidUpdate&&
h.__h.push(function(){h.componentDidUpdate(b,k,x)})}else P&&!ht.getDerivedStateFromProps&&h.componentWillMount&&h.componentWillMount(),P&&h.componentDidMount&&h.__h.push(h.componentDidMount);h.context=
w,h.props=y,h.__P=e,h.__g&=-5,B=A.__r,X=P?1:25;do h.__g&=-9,B&&B(o),d=h.render(h.props,h.state=h.__s,h.context);while(8&h.__g&&--X);P&&(me.push.apply(h.__h,h.__k),h.__k=[]),h.state=h.__s,h.getChildContext&&
(r=Tt({},r,h.getChildContext())),P&&a.__c&&h.getSnapshotBeforeUpdate&&(x=h.getSnapshotBeforeUpdate(b,k)),W=d&&d.type===_&&d.key==null?d.props.children:d,y.__P&&(d=l,n=(e=y.__P).namespaceURI,c=i=null,a.
props&&a.props.__P!=e&&(a.__k.some(function(tt){tt&&Ne(tt,tt)}),a.__k=null),l=a.__k&&Bt(a,0)),l=ma(e,W,o,a,r,n,i,s,l,c,p),y.__P&&(o.__e=null,l=d),o.__u&=-161,u&&u.some(Ct),h.__h.length&&s.push(h),1&h.
__g&&(h.__g&=-4)}catch(tt){if(s.length=m,o.__v=null,c||i)if(tt&&tt.then){if(o.__u|=128|c,i){for(~(ot=i.indexOf(l||void 0))||(ot=i.length);(I=i[ot-1])&&I.nodeType==8;)ot--;for(;ot<i.length;ot++)if(I=i[ot])
if(i[ot]=null,Q){if(I==St)break}else{if(I.nodeType!=8)break;I.data.startsWith("$s")&&(St=pe(Q=I))}}if(!Q){for(;l&&l.nodeType==8&&l.nextSibling;)l=l.nextSibling;Q=l}(d=pe(Q=o.__c.__z||(o.__c.__z=Q)))?(o.
__e=Q,l=d):o.__e=l,l=l&&l.nextSibling}else i&&i.some(Ct);else o.__e=a.__e;o.__k||(o.__k=a.__k||[]),o.__k.some(function(na){na&&(na.__=o)}),tt&&tt.then||ga(o),(d=a.__c)&&d.__v!=o&&((o.__c=d).__v=o),A.__e(
tt,o,a)}}else l=o.__e=Zn(a.__e,o,a,r,n,i,s,c,p,e);return(d=A.diffed)&&d(o),l}function pe(e,o){if(e&&e.nodeType==8&&e.data.startsWith("$s"))for(var a=1;e=e.nextSibling;){if(e.nodeType==8){if(e.data.startsWith(
"$s"))a++;else if(e.data.startsWith("/$s")&&!--a)return e}o&&o.push(e)}}function ga(e){e&&(e.__c&&(e.__c.__g|=4),e.__k&&e.__k.some(ga))}function va(e,o,a){for(var r=0;r<a.length;)Ie(a[r++],a[r++],a[r++]);
A.__c&&A.__c(o,e),e.some(function(n){try{e=n.__h,n.__h=[],e.some(function(i){i.call(n)})}catch(i){A.__e(i,n.__v)}})}function Zn(e,o,a,r,n,i,s,l,c,p){var d,u,m,h,b,k,x,y,P=a.props||ue,T=o.props,w=o.type;
if(w=="svg"?n="http://www.w3.org/2000/svg":w=="math"?n="http://www.w3.org/1998/Math/MathML":n||(n="http://www.w3.org/1999/xhtml"),i){for(d=0;d<i.length;d++)if((b=i[d])&&(w?b.localName==w:b.nodeType==3)){
e=b,i[d]=null;break}}if(!e){if(y=p.ownerDocument||document,!w)return y.createTextNode(T);e=y.createElementNS(n,w,T.is?T:p),l&&(A.__m&&A.__m(o,i),l=!1),i=null}if(w){if(p=w=="template"&&e.content||e,i=w==
"textarea"&&T.defaultValue!=null?null:i&&ha.call(p.childNodes),!l&&i)for(P={},d=0;d<e.attributes.length;d++)P[(b=e.attributes[d]).name]=b.value;for(d in P)b=P[d],d=="dangerouslySetInnerHTML"?m=b:d=="c\
hildren"||d in T||d=="value"&&"defaultValue"in T||d=="checked"&&"defaultChecked"in T||se(e,d,null,b,n);for(d in T)b=T[d],d=="children"?h=b:d=="dangerouslySetInnerHTML"?u=b:d=="value"?k=b:d=="checked"?
x=b:l&&typeof b!="function"||P[d]===b||se(e,d,b,P[d],n);u?(l||m&&(u.__html==m.__html||u.__html==e.innerHTML)||(e.innerHTML=u.__html),o.__k=[]):(m&&(e.textContent=""),(w=="foreignObject"||n=="http://ww\
w.w3.org/1998/Math/MathML"&&In.test(w))&&(n="http://www.w3.org/1999/xhtml"),ma(p,h,o,a,r,n,i,s,i?i[0]:a.__k&&Bt(a,0),l,c),i&&i.some(Ct)),l&&w!="textarea"||(d="value",w=="progress"&&k==null?e.removeAttribute(
d):k==null||k===e[d]&&(w!="progress"||k)||se(e,d,k,P[d],n),d="checked",x!=null&&x!=e[d]&&se(e,d,x,P[d],n))}else P===T||l&&e.data==T||(e.data=T);return e}function Ie(e,o,a,r){try{typeof e=="function"?o?
o.__x=e(o)||1:r&&(r=r.__c||r.__e)&&(o=r.__x)&&(r.__x=null,typeof o=="function"?o():e(null)):e.current=o}catch(n){A.__e(n,a)}}function Ne(e,o,a){var r,n,i,s;if(A.unmount&&A.unmount(e),!(r=e.ref)||r.current&&
r.current!=e.__e||Ie(r,null,o,e),r=e.__c){if(r.componentWillUnmount)try{r.componentWillUnmount()}catch(l){A.__e(l,o)}r.__P=r.__n=null}if(r=e.__k)for(s=0;s<r.length;s++)r[s]&&Ne(r[s],o,typeof e.type!="\
function"||a&&!e.props.__P);a||((r=e.__c)&&(r=r.__z)&&(n=pe(r,i=[]))&&(r==e.__e&&i.some(Ct),Ct(n),Ct(r)),Ct(e.__e)),e.__e=e.__c=e.__=null}function Kn(e,o,a){return this.constructor(e,a)}function Ge(e,o){
var a,r,n,i;A.__&&A.__(e,o),o.nodeType==9&&(o=o.documentElement),r=(a=e&&32&e.__u)?null:o.__k,o.__k=de(_,{children:[e]}),n=[],i=[],We(o,o.__k,r||ue,ue,o.namespaceURI,r?null:o.firstChild?ha.call(o.childNodes):
null,n,r?r.__e:o.firstChild,a,i),va(n,o.__k,i),o.__k.props.children=null}function ba(e){function o(a){var r,n;return this.getChildContext||(r=new Set,(n={})[o.__c]=this,this.getChildContext=function(){return n},this.shouldComponentUpdate=function(i){this.props.value!=i.value&&
r.forEach(function(s){s.__g|=4,je(s)})},this.sub=function(i){r.add(i);var s=i.componentWillUnmount;i.componentWillUnmount=function(){r.delete(i),s&&s.call(i)}}),a.children}return o.__c="__cC"+ca++,o.__=
e,o.Provider=(o.Consumer=function(a,r){return a.children(r)}).contextType=o,o}A={__e:function(e,o,a,r){for(var n,i,s;o=o.__;)if((n=o.__c)&&(o=n.__v)&&!(1&n.__g)){n.__g|=4;try{if((s=(i=n.constructor)&&i.getDerivedStateFromError)&&n.setState(i.getDerivedStateFromError(e)),n.componentDidCatch&&
(n.componentDidCatch(e,r||{}),s=1),s&&8&n.__g)return void(n.__g|=2)}catch(l){e=l}}throw he=0,e}},sa=0,Wn=function(e){return e!=null&&e.constructor===Ut},ce.prototype.setState=function(e,o){var a=this.
__s;a&&a!=this.state||(a=this.__s=Tt({},this.state)),typeof e=="function"&&(e=e(Tt({},a),this.props)),e&&(Tt(a,e),this.__v&&(o&&this.__k.push(o),je(this)))},ce.prototype.forceUpdate=function(e){this.__v&&
(this.__g|=4,e&&this.__h.push(e),je(this))},ce.prototype.render=_,kt=[],he=0,la=function(e,o){return e.__v.__b-o.__v.__b},le=Symbol(),da=/(PointerCapture)$|Capture$/i,Ve=0,Oe={},ca=0;var Je={};ie(Je,{useCallback:()=>Yn,useContext:()=>Qe,useDebugValue:()=>Jn,useEffect:()=>L,useErrorBoundary:()=>Xn,useId:()=>ti,useImperativeHandle:()=>Qn,useLayoutEffect:()=>R,useMemo:()=>Ke,useReducer:()=>Sa,
useRef:()=>q,useState:()=>C});var qa,O,wa,Ue=Object.is,Ft=0,za=[],fe=[],H=A,xa=H.__r,ka=H.diffed,ya=H.__c,_a=H.unmount;function At(e){var o=qa++;H.__h&&H.__h(O,o,Ft||e),Ft=0;var a=O.__H||(O.__H={__:[],__h:[]});return a.__[o]||(a.__[o]=
{})}function C(e){return Ft=1,Sa(Ta,e)}function Sa(e,o,a){var r,n=At(2);return n.t=e,n.__c||(n.__=[a?a(o):Ta(void 0,o),function(i){var s=(n.__N||n.__)[0],l=n.t(s,i);Ue(s,l)||(n.__N=[l,n.__[1]],n.__c.setState(
{}))}],n.__c=O,O.__f||(O.__f=!0,O.shouldComponentUpdate=(r=O.shouldComponentUpdate,function(i,s,l){var c=this.__H;if(!c)return!0;var p=!1,d=this.props!=i;if(c.__.some(function(m){m.__N&&(p=!0,Ue(m.__[0],
m.__N[0])||(d=!0))}),r){var u=r.call(this,i,s,l);return p?u||d:u}return!p||d}))),n.__}function L(e,o){var a=At(3);!H.__s&&Ye(a.__H,o)&&(a.__P=!0,a.__=e,a.u=o,O.__H.__h.push(a))}function R(e,o){var a=At(
4);!H.__s&&Ye(a.__H,o)&&(a.__P=!1,a.__=e,a.u=o,O.__h.push(a))}function q(e){return Ft=5,Ke(function(){return{current:e}},[])}function Qn(e,o,a){Ft=6,R(function(){if(typeof e=="function"){var r=e(o());
return function(){e(null),typeof r=="function"&&r()}}if(e)return e.current=o(),function(){return e.current=null}},a==null?a:a.concat(e))}function Ke(e,o){var a=At(7);return Ye(a.__H,o)&&(a.__=e(),a.__H=
o),a.__}function Yn(e,o){return Ft=8,Ke(function(){return e},o)}function Qe(e){var o=O.context[e.__c],a=At(9);return a.c=e,o?(a.__==null&&(a.__=!0,o.sub(O)),o.props.value):e.__}function Jn(e,o){H.useDebugValue&&
H.useDebugValue(o?o(e):e)}function Xn(e){var o=At(10),a=C();return o.__=e,O.componentDidCatch||(O.componentDidCatch=function(r,n){o.__&&o.__(r,n),a[1](r)}),[a[0],function(){return a[1]()}]}function ti(){
for(var e=At(11),o=O.__v;!e.__;){var a=o.__c||o,r=a.__m||!o.__&&(a.__m=["P0",0]);r&&(e.__=r[0]+"-"+r[1]++),o=o.__}return e.__}function Ca(e){for(var o,a=[],r=function(){try{Zt(o)}catch(n){e?H.__e(n,{__:(o=
o.__P)&&o.__v}):(o.__c=function(){throw n},a.push(o))}};o=fe.shift();)r();fe=a}function ei(){var e;do for(Ca(1);e=za.shift();){var o=e.__H;if(e.__P&&o)try{o.__h.some(Zt),o.__h.some(Ze),o.__h=[]}catch(a){
o.__h=[],H.__e(a,e.__v)}}while(fe.length)}H.__k=Ca,H.__r=function(e){xa&&xa(e);var o=e.__c,a=o.__H;a&&(O==o?o.__h=[]:(a.__h.some(Zt),a.__h.some(Ze)),a.__h=[],a.__.some(function(r){r.__N&&(r.__=r.__N),
r.u=r.__N=void 0})),O=o,qa=0},H.diffed=function(e){ka&&ka(e);var o=e.__c;o&&o.__H&&(o.__H.__h.length&&Pa(za.push(o)),o.__H.__.some(function(a){a.u&&(a.__H=a.u)})),O=null},H.__c=function(e,o){o.some(function(a){
try{a.__h.some(Zt),a.__h=a.__h.filter(function(r){return!r.__||Ze(r)})}catch(r){a.__h=[function(){throw r}]}}),ya&&ya(e,o)},H.unmount=function(e){_a&&_a(e);var o,a,r=e.__c;r&&r.__H&&(r.__H.__.some(function(n){
try{if(n.__P&&n.__c){if(a===void 0){for(a=e.__;a&&(!a.__c||!a.__c.__P);)a=a.__;a=a&&a.__c}n.__P=a,Pa(fe.push(n))}else Zt(n)}catch(i){o=i}}),r.__H=void 0,o&&H.__e(o,r.__v))};var Ma=typeof requestAnimationFrame==
"function";function oi(e){var o=function(){clearTimeout(a),Ma&&cancelAnimationFrame(r),setTimeout(e)},a=setTimeout(o,35),r=Ma&&requestAnimationFrame(o)}function Pa(e){e!=1&&wa==H.requestAnimationFrame||
((wa=H.requestAnimationFrame)||oi)(ei)}function Zt(e){var o=e.__c;typeof o=="function"&&(e.__c=void 0,o())}function Ze(e){e.__c=e.__()}function Ye(e,o){return!e||e.length!=o.length||o.some(function(a,r){
return!Ue(a,e[r])})}function Ta(e,o){return typeof o=="function"?o(e):o}var ai=/\.(json|csv|txt)$/i;var ri=e=>!isSecureContext&&navigator.userAgent.includes("Chrome/")&&!ai.test(e),ni=`onmessage = ({ data: { blob, name } }) =>
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: name }).click();`;function Ba(e,o){if(ri(o)){ii(e,o);return}let a=document.createElement("a");Object.assign(a,
{href:URL.createObjectURL(e),download:o}).click(),setTimeout(()=>URL.revokeObjectURL(a.href),6e5)}function ii(e,o){let a=document.createElement("iframe"),r=document.querySelector("script[nonce]")?.nonce??
"";a.sandbox.add("allow-scripts","allow-downloads"),a.hidden=!0,a.srcdoc=`<script nonce="${r}">${ni}<\/script>`,a.onload=()=>a.contentWindow?.postMessage({blob:e,name:o},"*"),document.body.append(a),setTimeout(
()=>a.remove(),6e5)}function Xe({name:e,text:o,is_base64:a}){let r=a?Uint8Array.from(atob(o),n=>n.charCodeAt(0)):o;Ba(new Blob([r]),e)}function Aa(e){return btoa(Array.from(e,o=>String.fromCharCode(o)).join(""))}async function Kt(e,o){
let a=new Uint8Array(await e.slice(0,o+1).arrayBuffer());return{name:e.name,base64:Aa(a)}}function si(e,o){let a=[],r=-1;for(let n of e)n.base64.length>r&&(a.push([]),r=o),a.at(-1)?.push(n),r-=n.base64.
length;return a}var ge=class{#t;#a=`${Math.random().toString(36).slice(2)} `;#o=new Map;#e=new Set;#r;#n=0;#i=0;constructor(o){this.#t=o}get busy(){return this.#i<this.#n}owns(o){return o.startsWith(this.#a)}update(){
let o=this.#t.get("_answered");this.owns(o)&&(this.#i=Number(o.slice(this.#a.length))),!this.busy&&!this.#e.size&&this.#o.clear()}send(o){this.flush(),this.#s(o)}text(o){return this.#o.get(o)??this.#t.
get("_boxes").typed[o]}longest(o){return this.#t.get("_boxes").longest[o]}write(o,a){this.#o.set(o,a),this.#e.add(o),this.#r??=setTimeout(()=>this.flush(),300)}catchUp(){if(Object.keys(this.#t.get("_b\
oxes").longest).length)try{this.#t.send({do:"catch_up"})}catch{}}flush(){let o=this.#e.size>0;clearTimeout(this.#r),this.#r=void 0;for(let a of this.#e)this.#s({do:"write",box:a,text:this.#o.get(a)});
return this.#e.clear(),o}#s(o){this.#n+=1,this.#t.send({...o,ticket:`${this.#a}${this.#n}`})}};var to=/\{(\w+)(?::([^{}]*))?\}/g,li=/`[^`]*`|\$[^$]*\$|(?<![\w.,])(?:[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?|\d+\.\d+)(?![.,]?\d)/g,La=globalThis,di={language:void 0,said:new Map,sent:{},followers:new Set};
La.tableoddsWords??=di;var Y=La.tableoddsWords;function ao(e={},o={}){for(let[a,r]of Object.entries(o))Y.sent[a]={...Y.sent[a],...r};for(let[a,r]of Object.entries(e))Y.said.delete(a),Y.said.set(a,r);for(let a of Y.
said.keys())if(Y.said.size<=2e4||!Y.said.delete(a))break}function f(e,o){let a=Object.fromEntries(Object.entries(o).map(([n,i])=>[n,String(i??"")])),r=e.replace(to,(n,i)=>a[i]??"");return Object.values(
a).includes(r)||ao({[r]:{"":e,...a}}),r}var G=(e,o)=>f(o.map((a,r)=>`{${r}}`).join(e),Object.fromEntries(o.entries())),eo=(e,o)=>Object.hasOwn(e,o)?e[o]:void 0;function Ea(e,o=""){let a=o.match(/^[−-]?[\d,]*\d([./]\d+)?/);
if(!a)return eo(e.genders,o.toLowerCase().replace(/^(an?|the) /,""))??0;let r=a[1]?2:Number(a[0].replace(/\D/g,""));return e.plurals[r<200?r:100+r%100]??0}var $a=({words:e,locale:o},a)=>eo(Y.sent[o.split(
"-")[0]??""]??{},a)??eo(e,a);function Qt(e,o){let a=$a(e,o);if(a!==void 0)return typeof a=="string"?a:a[0];let r=o.charAt(0).toLowerCase()+o.slice(1),n=r===o?void 0:Qt(e,r);return n&&n.charAt(0).toUpperCase()+
n.slice(1)}function ci(e,o){let[,a="",r="",n]=o.match(/^(\p{Lu}[\p{L} ]*?)( \d+)?(?:: (.+))?$/u)??[],i=Qt(e,a);return i&&i+r+(n?`: ${Qt(e,n)??n}`:"")}var pi=(e,o)=>e.slice(0,o).split("`").length%2===0;
function oo(e,o){let a=Y.said.get(o);if(!a){let c=o.trim();return c!==o?c?o.replace(c,()=>oo(e,c)):o:Qt(e,c)??ci(e,c)??o}let r=a[""]??"",n=$a(e,r);if(n===void 0&&/\p{L}{2}|^[Aa] |'s/u.test(r.replace(to,
"")))return Qt(e,o)??o;let s=((typeof n=="object"?n[Ea(e,a.count)]:n)??r).replace(to,(c,p,d,u,m)=>Object.hasOwn(a,p)?d===void 0?pi(m,u)?a[p]??"":oo(e,a[p]??""):d.split("|")[Ea(e,a[p])]??"":c),l=o===o.
trim()?s.trim():s;return"_small"in a&&/^\p{Ll}/u.test(o)?l.charAt(0).toLowerCase()+l.slice(1):/^\p{Lu}/u.test(o)?l.replace(/(?<=^[¿¡]?)\p{Ll}/u,c=>c.toUpperCase()):l}function hi(e,o){let a=new Intl.
NumberFormat(o).formatToParts(123456.7),r=i=>a.find(s=>s.type===i)?.value??"",n={",":r("group"),".":r("decimal")};return e.replace(li,i=>/^\d/.test(i)?i.replace(/[.,]/g,s=>n[s]??s):i)}function Et(e){let{
language:o}=Y;if(!o)return e;let a=oo(o,e);return/\d[.,]\d/.test(a)?hi(a,o.locale):a}var no={};ie(no,{Fragment:()=>_,jsx:()=>t,jsxAttr:()=>bi,jsxDEV:()=>t,jsxEscape:()=>Ra,jsxTemplate:()=>gi,jsxs:()=>t});var ui=/["&<]/;function ro(e){if(!e.length||!ui.test(e))return e;for(var o=0,a=0,r="",n="";a<e.length;a++){switch(e.charCodeAt(a)){case 34:n="&quot;";break;case 38:n="&amp;";break;case 60:n="&lt;";break;default:
continue}a!=o&&(r+=e.slice(o,a)),r+=n,o=a+1}return a!=o&&(r+=e.slice(o,a)),r}var Ha=Symbol.for("pv"),mi=0,fi=Array.isArray;function t(e,o,a,r,n,i){o||(o={});var s,l,c=o;if("ref"in c&&typeof e!="functi\
on")for(l in c={},o)l=="ref"?s=o[l]:c[l]=o[l];var p={type:e,props:c,key:a,ref:s,__k:null,__:null,__b:0,__e:null,__c:null,constructor:Ha,__v:--mi,__i:-1,__u:0};return(n||i)&&(p.__source=n,p.__self=i),A.
vnode&&A.vnode(p),p}function gi(e){var o=t(_,{tpl:e,exprs:[].slice.call(arguments,1)});return o.key=o.__v,o}var Fa={},vi=/[A-Z]/g;function bi(e,o){if(A.attr){var a=A.attr(e,o);if(typeof a=="string")return a}
if(o=(function(s){return s!=null&&typeof s=="object"&&typeof s.valueOf=="function"?s.valueOf():s})(o),e=="ref"||e=="key")return"";if(e=="style"&&typeof o=="object"){var r="";for(var n in o){var i=o[n];
i!=null&&i!==""&&(r=r+(n[0]=="-"?n:Fa[n]||(Fa[n]=n.replace(vi,"-$&").toLowerCase()))+":"+i+";")}return e+'="'+ro(r)+'"'}return o==null||o===!1||typeof o=="function"||typeof o=="object"?"":o===!0?e:e+'\
="'+ro(""+o)+'"'}function Ra(e){if(e==null||typeof e=="boolean"||typeof e=="function")return null;if(typeof e=="object"){if(e.constructor===Ha)return e;if(fi(e)){for(var o=0;o<e.length;o++)e[o]=Ra(e[o]);
return e}}return ro(""+e)}var wi=300,Da=ba(null);function U(){let e=Qe(Da);if(!e)throw new Error("A control was drawn outside any widget.");return e}function io(e,o,a){let r=new ge(e),n=c=>r.send(c),i=()=>r.flush(),s=()=>{let c=o.
contains(document.activeElement);r.update(),ao(e.get("_said")),Ge(t(Da.Provider,{value:{link:r,error:e.get("error"),redraw:s},children:t(a,{scene:e.get("scene"),send:n})}),o);let p=document.activeElement,
d=!o.contains(p)||p?.closest("[inert]");c&&(d||p?.matches("section:focus-visible"))&&xi(o)};for(let c of["scene","error","_boxes","_answered"])e.on(`change:${c}`,s);e.on("msg:custom",c=>r.owns(c.ticket)&&
Xe(c)),o.addEventListener("focusout",i);let l=new AbortController;return addEventListener("beforeunload",c=>r.flush()&&c.preventDefault(),l),addEventListener("focus",()=>setTimeout(()=>o.offsetParent&&
r.catchUp(),wi),l),Y.followers.add(s),s(),()=>{Y.followers.delete(s),l.abort(),i(),Ge(null,o)}}function xi(e){([...e.querySelectorAll("[data-home]")].find(r=>!r.closest("[inert]"))??e.querySelector("s\
ection"))?.focus({preventScroll:!0})}var mo={};ie(mo,{Art:()=>M,Button:()=>g,DataTable:()=>V,Drawing:()=>J,FileDrop:()=>co,Fold:()=>F,Menu:()=>Z,OneGo:()=>Fr,Problem:()=>S,SeatMark:()=>D,Section:()=>z,Slider:()=>lo,Switch:()=>ut,TablePreview:()=>uo,
TextBox:()=>$t,Track:()=>be,Typeset:()=>xe,WAYS:()=>Yt,Wheel:()=>ho,classes:()=>v,inBatches:()=>si,inOwnWords:()=>Et,joined:()=>G,mount:()=>io,once:()=>$,readFile:()=>Kt,saveFile:()=>Xe,say:()=>f,tinted:()=>ft,
toBase64:()=>Aa,useBox:()=>mt,useChosen:()=>Lt,useConnection:()=>U});function $(e){return o=>{(o instanceof KeyboardEvent?o.repeat:o.detail>1)||e()}}function N({scene:e,send:o},a){return $(()=>a!==void 0&&e.moves.includes(a)&&o({do:"move",moment:e.moment,move:a}))}var Oa=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M38 30L28 8Q40 15 50 7Q60 15 72 8L62 30Z" fill="#b9793c"/>
  <path d="M38 30C4 52 4 94 50 94S96 52 62 30Z" fill="#c98f52"/>
  <path d="M40 40Q28 56 30 70M60 40Q72 56 70 70" fill="none" stroke="#8c5a26"/>
  <path d="M35 31H65m-6 1l14 9" stroke="#c22f5c" stroke-width="6"/>
</svg>
`;var ja=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M50 70q-8 10 0 14t-2 13" fill="none"/>
  <path d="M44 76l6-10l6 10Z" fill="#9c4188"/>
  <path d="M50 68C8 52 16 4 50 4S92 52 50 68Z" fill="#c460ad"/>
  <path d="M33 30q2-12 12-15" fill="none" stroke="#fff" stroke-width="5"/>
</svg>
`;var Va=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M20 52C18 0 82 0 80 52" fill="none" stroke-width="10"/>
  <path d="M20 52C18 0 82 0 80 52" fill="none" stroke="#c98f52" stroke-width="4"/>
  <g fill="#c22f5c"><circle cx="42" cy="36" r="9"/><circle cx="58" cy="36" r="9"/><circle cx="33" cy="47" r="9"/><circle cx="67" cy="47" r="9"/><circle cx="50" cy="47" r="9"/></g>
  <path d="M12 58L24 93H76L88 58Z" fill="#d9a25c"/>
  <path d="M18 72H82M22 83H78M34 60l4 32M50 60V92M66 60l-4 32" fill="none" stroke="#8c5a26" stroke-width="2.5"/>
  <rect x="7" y="51" width="86" height="11" rx="5" fill="#ecc565"/>
</svg>
`;var Wa=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
  <circle cx="22" cy="24" r="14" fill="#7a4a24"/>
  <circle cx="78" cy="24" r="14" fill="#7a4a24"/>
  <path d="M16 24a6 6 0 1 1 6 6M84 24a6 6 0 1 0-6 6" fill="#d9a25c" stroke="none"/>
  <ellipse cx="50" cy="55" rx="40" ry="37" fill="#96602f"/>
  <ellipse cx="50" cy="69" rx="20" ry="17" fill="#ecd0a0" stroke="none"/>
  <path d="M27 37l13 5M73 37l-13 5M50 65v6m-10 3q10 8 20 0" fill="none"/>
  <path d="M35 48v2M65 48v2" stroke-width="7"/>
  <path d="M42 59h16l-8 8Z" fill="#33261a"/>
  <circle cx="64" cy="80" r="4.5" fill="#c22f5c" stroke-width="2"/>
</svg>
`;var Ia=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
  <rect x="14" y="18" width="46" height="66" rx="7" fill="#8c4a22" transform="rotate(-16 37 84)"/>
  <g transform="rotate(10 60 84)"><rect x="36" y="14" width="48" height="70" rx="7" fill="#fffef5"/>
  <path d="M60 64C34 46 52 30 60 43C68 30 86 46 60 64Z" fill="#d8433a" stroke="none"/></g>
</svg>
`;var Na=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
  <circle cx="50" cy="50" r="44" fill="#ecc565"/>
  <circle cx="50" cy="50" r="35" fill="none" stroke="#a9812a" stroke-dasharray="1 6"/>
  <path d="M31 63L28 37l13 10l9-17l9 17l13-10l-3 26Z" fill="#fff0a8"/>
</svg>
`;var Ga=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M22 22L78 78M78 22L22 78" stroke-width="23"/>
  <path d="M22 22L78 78M78 22L22 78" stroke="#d8433a" stroke-width="16"/>
</svg>
`;var Ua=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
  <rect x="12" y="12" width="76" height="76" rx="16" fill="#fffef5" transform="rotate(-10 50 50)"/>
  <path d="M30 30h0M70 30h0M50 50h0M30 70h0M70 70h0" stroke="#c22f5c" stroke-width="14" transform="rotate(-10 50 50)"/>
</svg>
`;var Za=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M20 94V36a30 30 0 0 1 60 0V94Z" fill="#b9793c"/>
  <path d="M40 10V92M60 10V92" stroke="#8c5a26" stroke-width="2.5"/>
  <path d="M20 38h22M20 76h22" stroke-width="6"/>
  <circle cx="68" cy="60" r="5" fill="#ffcf4d"/>
</svg>
`;var Ka=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M26 12Q42 4 56 14T90 16V54Q70 62 56 52T26 50Z" fill="#d8433a"/>
  <path d="M57 23l3 7h8l-6 5l2 8l-7-5l-7 5l2-8l-6-5h8Z" fill="#fff0a8" stroke="none"/>
  <path d="M24 8V92" stroke-width="7"/>
  <path d="M8 94Q24 78 42 94Z" fill="#62a544"/>
</svg>
`;var Qa=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
  <circle cx="50" cy="50" r="30" fill="none" stroke-width="22"/>
  <circle cx="50" cy="50" r="30" fill="none" stroke="#3585c5" stroke-width="15"/>
</svg>
`;var Ya=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M50 50V6A44 44 0 0 1 88 72Z" fill="#3585c5"/>
  <path d="M50 50L88 72A44 44 0 0 1 12 72Z" fill="#ffcf4d"/>
  <path d="M50 50L12 72A44 44 0 0 1 50 6Z" fill="#d8433a"/>
  <path d="M43 50L78 26L52 58Z" fill="#fffef5"/>
  <circle cx="49" cy="52" r="6" fill="#33261a"/>
</svg>
`;var Ja=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M50 20V3l16 6l-16 6" fill="#ffcf4d"/>
  <path d="M14 54L10 93H90L86 54Z" fill="#fffef5"/>
  <path d="M50 60Q46 82 34 93H66Q54 82 50 60Z" fill="#4a2f17"/>
  <path d="M50 18Q34 42 4 52Q16 66 27 54Q38 68 50 55Q62 68 73 54Q84 66 96 52Q66 42 50 18Z" fill="#d8433a"/>
  <path d="M50 20Q42 42 27 54Q38 68 50 55ZM52 22Q60 42 73 54Q84 66 94 53Q66 42 52 22" fill="#fffef5" stroke-width="2"/>
</svg>
`;var Xa=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="2.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M36 84v10q0 3 5 3q6 0 6-3v-10zM64 84v10q0 3-5 3q-6 0-6-3v-10z" fill="#8a6248"/>
  <path d="M57 68a6 6 0 0 1 10 4a5 5 0 0 1 3 8a5 5 0 0 1-7 6a8 8 0 0 1-13 3a8 8 0 0 1-13-3a5 5 0 0 1-7-6a5 5 0 0 1 3-8a6 6 0 0 1 10-4a8 8 0 0 1 14 0z" fill="#f2d9a8"/>
  <path d="M50 29a8 8 0 0 1 13 2a7 7 0 0 1 9 7a6 6 0 0 1 5 9a6 6 0 0 1-2 10a7 7 0 0 1-7 9a7 7 0 0 1-12 4a7 7 0 0 1-12 0a7 7 0 0 1-12-4a7 7 0 0 1-7-9a6 6 0 0 1-2-10a6 6 0 0 1 5-9a7 7 0 0 1 9-7a8 8 0 0 \
1 13-2z" fill="#f2d9a8"/>
  <path d="M32 43q-14-4-21 8q12 6 22-3zM68 43q14-4 21 8q-12 6-22-3z" fill="#fde6cc"/>
  <path d="M25 47l-7 2.5M75 47l7 2.5" stroke="#ee9188" stroke-width="3"/>
  <path d="M33 40q17-14 34 0c6 20-4 30-17 30c-13 0-23-10-17-30z" fill="#fde6cc"/>
  <path d="M33 35a5 5 0 0 0 4 8a6 6 0 0 0 8 0a6 6 0 0 0 10 0a6 6 0 0 0 8 0a5 5 0 0 0 4-8" fill="#f2d9a8"/>
  <path d="M37.5 59h0M62.5 59h0" stroke="#f4a29a" stroke-width="6"/>
  <path d="M38 53q3.5-5 7 0M55 53q3.5-5 7 0M45 62q3 3 5-1q2 4 5 1M50 58v3" fill="none" stroke-width="2"/>
  <path d="M48 56.5h4l-2 2z" fill="#33261a" stroke-width="2"/>
  <path d="M34 29c-17-3-12-24 4-19c4-10 20-10 24 0c16-5 21 16 4 19v8h-32z" fill="#fff"/>
  <path d="M34 29h32M42 20l1 5M58 20l-1 5" stroke-width="2"/>
  <path d="M21.5 95c-10-19.5 63.5-30 59.5-8.5q-29 10.5-59.5 8.5z" fill="#d98a35"/>
  <path d="M37.5 81.5l-3 6.5M51.5 79l-3 7M65.5 78l-3 6.5" stroke="#ffedbb" stroke-width="3.5"/>
  <circle cx="20.7" cy="90.1" r="4.3" fill="#8a6248"/>
  <circle cx="80.1" cy="81.8" r="4.3" fill="#8a6248"/>
</svg>
`;var tr=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="2" stroke-linejoin="round" stroke-linecap="round">
  <rect x="2" y="2" width="96" height="96" rx="16" fill="#f2c54c" stroke="none"/>
  <path d="M40 2h20l24 78h-68z" fill="#fff0b3" stroke="none"/>
  <path d="M2 78h96v4a16 16 0 0 1-16 16h-64a16 16 0 0 1-16-16z" fill="#b9862b" stroke="none"/>
  <path d="M18 2h24q-6 30-30 42l5 34h-15v-60q0-16 16-16zM82 2h-24q6 30 30 42l-5 34h15v-60q0-16-16-16z" fill="#c99618" stroke="#8a6700" stroke-width="2"/>
  <path d="M27 5q-4 22-19 36M73 5q4 22 19 36M3 44h9M88 44h9" fill="none" stroke="#8a6700"/>
  <path d="M39.5 77v11.5M52.5 77v11.5" stroke-width="5.9"/>
  <path d="M46 61.5a8 8 0 0 1 11.5 4a5 5 0 0 1 3 9a6.5 6.5 0 0 1-8 6.5a8 8 0 0 1-13 0a6.5 6.5 0 0 1-8-6.5a5 5 0 0 1 3-9a8 8 0 0 1 11.5-4z" fill="#fffaf0"/>
  <path d="M35.5 44.5q-10.5-1.5-14 8q9 3.5 14-1.5M56.5 44.5q10.5-1.5 14 8q-9 3.5-14-1.5" fill="#f8d5b0"/>
  <path d="M34.5 43c-8 29 31 29 23 0z" fill="#f8d5b0"/>
  <path d="M51 36.5a4 4 0 0 1 6.5 4a4 4 0 0 1-6.5 4a6.5 6.5 0 0 1-10 0a4 4 0 0 1-6.5-4a4 4 0 0 1 5-4a6.5 6.5 0 0 1 11.5 0z" fill="#fffaf0"/>
  <path d="M40 53.5h0M52 53.5h0" stroke-width="3.9"/>
  <path d="M37.5 58h0M54.5 58h0" stroke="#f4a29a" stroke-width="3.9"/>
  <circle cx="46" cy="59.5" r="2.3" fill="#dd4f35" stroke-width="1.2"/>
  <path d="M46 68l-8-3v8zM46 68l8-3v8z" fill="#dd4f35" stroke-width="1.5"/>
  <path d="M70 68v21M64 90h12" stroke-width="2.5"/>
  <circle cx="68" cy="64" r="5" fill="#bccad6"/>
  <path d="M43 22v-13.5q2.5 2.5 8 3v5q-3 0-5-1.5v10a5 4.5 0 1 1-3-4z" fill="#33261a" stroke="none"/>
  <path d="M61 29v-13.5q2.5 2.5 8 3v5q-3 0-5-1.5v10a5 4.5 0 1 1-3-4z" fill="#33261a" stroke="none"/>
  <rect x="2" y="2" width="96" height="96" rx="16" fill="none" stroke="#8a6700" stroke-width="3.5"/>
</svg>
`;var er=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="2" stroke-linejoin="round" stroke-linecap="round">
  <rect x="2" y="2" width="96" height="96" rx="16" fill="#f08c5c" stroke="none"/>
  <circle cx="50" cy="34" r="29" fill="#fbc79c" stroke="none"/>
  <path d="M2 78h96v4a16 16 0 0 1-16 16h-64a16 16 0 0 1-16-16z" fill="#c9542d" stroke="none"/>
  <path d="M36 19c-18-5-14 19 4 18M64 19c18-5 14 19-4 18" fill="none" stroke-width="6.5"/>
  <path d="M36 19c-18-5-14 19 4 18M64 19c18-5 14 19-4 18" fill="none" stroke="#f6c443" stroke-width="2.5"/>
  <path d="M34 13h32q1 27-13 32v6l8 6h-22l8-6v-6q-14-5-13-32z" fill="#f6c443"/>
  <path d="M50 18l2.5 5.5l6 .5l-4.5 4.5l1.5 6l-5.5-3l-5.5 3l1.5-6l-4.5-4.5l6-.5z" fill="#b5421f" stroke="none"/>
  <path d="M23.5 78.5l2.5 8.5M33 76l2 8" stroke-width="4.5"/>
  <path d="M25 66.5a5.5 5.5 0 0 1 9 0a4 4 0 0 1 4 6a5 5 0 0 1-4.5 6a5.5 5.5 0 0 1-9 3a5 5 0 0 1-7-3a4 4 0 0 1 0-7a5.5 5.5 0 0 1 7.5-5z" fill="#fffaf0"/>
  <path d="M14.5 56.5q-7.5 1-8.5 8.5q7 1 9.5-4M29 52.5q7-3 11.5 2.5q-5.5 4.5-10 2" fill="#f8d5b0"/>
  <path d="M13 56c.5 21.5 28 13.5 16.5-5z" fill="#f8d5b0"/>
  <path d="M24 48a3 3 0 0 1 5 1.5a3 3 0 0 1-3.5 4a5 5 0 0 1-7.5 2a3 3 0 0 1-5.5-1.5a3 3 0 0 1 3-3.5a5 5 0 0 1 8.5-2.5z" fill="#fffaf0"/>
  <path d="M19.5 62h0M27.5 59.5h0" stroke-width="2.8"/>
  <path d="M22.5 65q2.5 2 4.5-1" fill="none" stroke-width="1.4"/>
  <path d="M67 76l-2 8M76.5 78.5l-2.5 8.5" stroke-width="4.5"/>
  <path d="M75 66.5a5.5 5.5 0 0 1 7.5 5a4 4 0 0 1 0 7a5 5 0 0 1-7 3a5.5 5.5 0 0 1-9-3a5 5 0 0 1-4.5-6a4 4 0 0 1 4-6a5.5 5.5 0 0 1 9 0z" fill="#fffaf0"/>
  <path d="M71 52.5q-7-3-11.5 2.5q5.5 4.5 10 2M85.5 56.5q7.5 1 8.5 8.5q-7 1-9.5-4" fill="#c99a70"/>
  <path d="M70.5 51c-11.5 18.5 16 26.5 16.5 5z" fill="#c99a70"/>
  <path d="M83.5 50a3 3 0 0 1 4 4a3 3 0 0 1-5.5 1.5a5 5 0 0 1-7.5-2a3 3 0 0 1-3.5-4a3 3 0 0 1 4.5-2a5 5 0 0 1 8 2.5z" fill="#fffaf0"/>
  <path d="M72.5 59.5h0M80.5 62h0" stroke-width="2.8"/>
  <path d="M73 64q2 3 4.5 1" fill="none" stroke-width="1.4"/>
  <path d="M11 88q1-12 17-12h44q16 0 17 12" fill="none" stroke-width="6"/>
  <path d="M11 88q1-12 17-12h44q16 0 17 12" fill="none" stroke="#e9b872" stroke-width="3"/>
  <path d="M38 78l2-4M43 78l2-4M55 78l2-4M60 78l2-4" stroke-width="1"/>
  <path d="M30 73v4M70 73v4" stroke-width="5"/>
  <path d="M48 74h4l4 15l-6-4l-6 4z" fill="#4b93d1"/>
  <rect x="2" y="2" width="96" height="96" rx="16" fill="none" stroke="#b5421f" stroke-width="3.5"/>
</svg>
`;var or=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="2.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M36 84v10q0 3 5 3q6 0 6-3v-10zM64 84v10q0 3-5 3q-6 0-6-3v-10z" fill="#8a6248"/>
  <path d="M57 68a6 6 0 0 1 10 4a5 5 0 0 1 3 8a5 5 0 0 1-7 6a8 8 0 0 1-13 3a8 8 0 0 1-13-3a5 5 0 0 1-7-6a5 5 0 0 1 3-8a6 6 0 0 1 10-4a8 8 0 0 1 14 0z" fill="#fffaf0"/>
  <path d="M50 29a8 8 0 0 1 13 2a7 7 0 0 1 9 7a6 6 0 0 1 5 9a6 6 0 0 1-2 10a7 7 0 0 1-7 9a7 7 0 0 1-12 4a7 7 0 0 1-12 0a7 7 0 0 1-12-4a7 7 0 0 1-7-9a6 6 0 0 1-2-10a6 6 0 0 1 5-9a7 7 0 0 1 9-7a8 8 0 0 \
1 13-2z" fill="#fffaf0"/>
  <path d="M32 43q-14-4-21 8q12 6 22-3zM68 43q14-4 21 8q-12 6-22-3z" fill="#c08f66"/>
  <path d="M25 47l-7 2.5M75 47l7 2.5" stroke="#ee9188" stroke-width="3"/>
  <path d="M33 40q17-14 34 0c6 20-4 30-17 30c-13 0-23-10-17-30z" fill="#c08f66"/>
  <path d="M33 35a5 5 0 0 0 4 8a6 6 0 0 0 8 0a6 6 0 0 0 10 0a6 6 0 0 0 8 0a5 5 0 0 0 4-8" fill="#fffaf0"/>
  <path d="M37.5 59h0M62.5 59h0" stroke="#e08672" stroke-width="6"/>
  <path d="M41.5 51.5v1.5M58.5 51.5v1.5" stroke-width="5.5"/>
  <path d="M42.5 51h0M59.5 51h0" stroke="#fff" stroke-width="1.9"/>
  <path d="M45 61q5 1.5 10 0q-1 6-5 6q-4 0-5-6z" fill="#d9594c" stroke-width="1.6"/>
  <path d="M48 56.5h4l-2 2z" fill="#33261a" stroke-width="2"/>
  <path d="M34 36l-2-22q18-6 36 0l-2 22z" fill="#dd4f35"/>
  <path d="M35 22q15 12 30 0" fill="none" stroke="#f6c443" stroke-width="3"/>
  <path d="M31 37q19-10 38 0q-19 6-38 0z" fill="#f6c443"/>
  <path d="M50 18q-11-10 0-15q11 5 0 15z" fill="#f6c443"/>
  <path d="M27 77v15q23 10 46 0v-15z" fill="#dd4f35"/>
  <path d="M30 83l8 10l7-8l8 10l8-11l8 7" fill="none" stroke="#fffaf0"/>
  <path d="M27 77a23 5.5 0 0 1 46 0a23 5.5 0 0 1-46 0z" fill="#ffedbb"/>
  <path d="M28 76l-17-11M72 76l17-11" stroke-width="6.5"/>
  <path d="M28 76l-17-11M72 76l17-11" stroke="#e9b872" stroke-width="2.5"/>
  <circle cx="9" cy="65" r="5" fill="#f6c443"/>
  <circle cx="91" cy="65" r="5" fill="#f6c443"/>
  <circle cx="24" cy="74" r="4.3" fill="#8a6248"/>
  <circle cx="76" cy="74" r="4.3" fill="#8a6248"/>
</svg>
`;var ar=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="2.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M33 84v10q0 3 5 3q6 0 6-3v-10zM61 84v10q0 3-5 3q-6 0-6-3v-10z" fill="#8a6248"/>
  <path d="M54 68a6 6 0 0 1 10 4a5 5 0 0 1 3 8a5 5 0 0 1-7 6a8 8 0 0 1-13 3a8 8 0 0 1-13-3a5 5 0 0 1-7-6a5 5 0 0 1 3-8a6 6 0 0 1 10-4a8 8 0 0 1 14 0z" fill="#fffaf0"/>
  <path d="M47 29a8 8 0 0 1 13 2a7 7 0 0 1 9 7a6 6 0 0 1 5 9a6 6 0 0 1-2 10a7 7 0 0 1-7 9a7 7 0 0 1-12 4a7 7 0 0 1-12 0a7 7 0 0 1-12-4a7 7 0 0 1-7-9a6 6 0 0 1-2-10a6 6 0 0 1 5-9a7 7 0 0 1 9-7a8 8 0 0 \
1 13-2z" fill="#fffaf0"/>
  <path d="M29 43q-14-4-21 8q12 6 22-3zM65 43q14-4 21 8q-12 6-22-3z" fill="#c08f66"/>
  <path d="M22 47l-7 2.5M72 47l7 2.5" stroke="#ee9188" stroke-width="3"/>
  <path d="M30 40q17-14 34 0c6 20-4 30-17 30c-13 0-23-10-17-30z" fill="#c08f66"/>
  <path d="M30 35a5 5 0 0 0 4 8a6 6 0 0 0 8 0a6 6 0 0 0 10 0a6 6 0 0 0 8 0a5 5 0 0 0 4-8" fill="#fffaf0"/>
  <path d="M34.5 59h0M59.5 59h0" stroke="#e08672" stroke-width="6"/>
  <path d="M38.5 51.5v1.5M55.5 51.5v1.5" stroke-width="5.5"/>
  <path d="M39.5 51h0M56.5 51h0" stroke="#fff" stroke-width="1.9"/>
  <path d="M44 64a3 3.5 0 0 1 6 0a3 3.5 0 0 1-6 0z" fill="#d9594c" stroke-width="1.6"/>
  <path d="M45 56.5h4l-2 2z" fill="#33261a" stroke-width="2"/>
  <circle cx="47" cy="10" r="3" fill="#c9a967"/>
  <path d="M26 33c-1-30 43-30 42 0z" fill="#e3cb90"/>
  <path d="M39 26q0-10 5-14M55 26q0-10-5-14" fill="none" stroke-width="1.6"/>
  <path d="M26 26h42v7h-42z" fill="#b5621f"/>
  <path d="M26 32h42l10 8q-31-3-62 0z" fill="#e3cb90"/>
  <path d="M55 70l13-4l13 4l13-4v26l-13 4l-13-4l-13 4z" fill="#a8dbe8"/>
  <path d="M68 66l13 4v26l-13-4z" fill="#b9dc8f" stroke-width="1.5"/>
  <path d="M60 88q4-11 11-4q7 6 11-2" fill="none" stroke="#a5602a" stroke-width="2"/>
  <path d="M84 73l6 6M90 73l-6 6" stroke="#dd4f35" stroke-width="3"/>
  <circle cx="53" cy="82" r="4.3" fill="#8a6248"/>
</svg>
`;var rr=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="6" stroke-linejoin="round" stroke-linecap="round">
  <path d="M31 32q-9-8 0-16q4-4 1-9M52 32q-9-8 0-16q4-4 1-9M73 32q-9-8 0-16q4-4 1-9" fill="none" stroke="#4b93d1" stroke-width="9"/>
  <path d="M5 48h90q-1 26-25 37v9h-40v-9q-24-11-25-37z" fill="#4b93d1"/>
  <path d="M5 49a45 9 0 0 1 90 0a45 9 0 0 1-90 0z" fill="#ffd98a"/>
  <path d="M24 68q26 11 52 0" fill="none" stroke="#dff0ff" stroke-width="6"/>
</svg>
`;var nr=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="6" stroke-linejoin="round" stroke-linecap="round">
  <path d="M50 80q-8 9 2 12q8 2 12 3" fill="none" stroke="#b65aa5" stroke-width="7"/>
  <path d="M50 70l-10 13h20z" fill="#b65aa5"/>
  <path d="M50 73c-42-13-44-69 0-69c44 0 42 56 0 69z" fill="#c05cad"/>
  <path d="M33 32q1-12 12-15" fill="none" stroke="#fbe3f6" stroke-width="8"/>
</svg>
`;var ir=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="2.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M31 84v10q0 3 5 3q6 0 6-3v-10zM59 84v10q0 3-5 3q-6 0-6-3v-10z" fill="#8a6248"/>
  <path d="M52 68a6 6 0 0 1 10 4a5 5 0 0 1 3 8a5 5 0 0 1-7 6a8 8 0 0 1-13 3a8 8 0 0 1-13-3a5 5 0 0 1-7-6a5 5 0 0 1 3-8a6 6 0 0 1 10-4a8 8 0 0 1 14 0z" fill="#fffaf0"/>
  <path d="M45 29a8 8 0 0 1 13 2a7 7 0 0 1 9 7a6 6 0 0 1 5 9a6 6 0 0 1-2 10a7 7 0 0 1-7 9a7 7 0 0 1-12 4a7 7 0 0 1-12 0a7 7 0 0 1-12-4a7 7 0 0 1-7-9a6 6 0 0 1-2-10a6 6 0 0 1 5-9a7 7 0 0 1 9-7a8 8 0 0 \
1 13-2z" fill="#fffaf0"/>
  <path d="M27 43q-14-4-21 8q12 6 22-3zM63 43q14-4 21 8q-12 6-22-3z" fill="#eebf92"/>
  <path d="M20 47l-7 2.5M70 47l7 2.5" stroke="#ee9188" stroke-width="3"/>
  <path d="M28 40q17-14 34 0c6 20-4 30-17 30c-13 0-23-10-17-30z" fill="#eebf92"/>
  <path d="M28 35a5 5 0 0 0 4 8a6 6 0 0 0 8 0a6 6 0 0 0 10 0a6 6 0 0 0 8 0a5 5 0 0 0 4-8" fill="#fffaf0"/>
  <path d="M32.5 59h0M57.5 59h0" stroke="#f4a29a" stroke-width="6"/>
  <path d="M36.5 51.5v1.5M53.5 51.5v1.5" stroke-width="5.5"/>
  <path d="M37.5 51h0M54.5 51h0" stroke="#fff" stroke-width="1.9"/>
  <path d="M40 62q3 3 5-1q2 4 5 1M45 58v3" fill="none" stroke-width="2"/>
  <path d="M43 56.5h4l-2 2z" fill="#33261a" stroke-width="2"/>
  <path d="M28 29c-1-24 35-24 34 0z" fill="#f3d27a"/>
  <path d="M28 22q17 4 34 0v10h-34z" fill="#62a552"/>
  <path d="M8 35q10-8 20-6q17 3 34 0q10-2 20 6q-37 11-74 0z" fill="#f3d27a"/>
  <path d="M30 16a4 4 0 0 1 6 4a4 4 0 0 1-2 7a5 5 0 0 1-8 0a4 4 0 0 1-2-7a4 4 0 0 1 6-4z" fill="#f27d8e" stroke-width="2"/>
  <circle cx="30" cy="22" r="2.8" fill="#f6c443" stroke="none"/>
  <path d="M57 78c-15-6-15 14 0 12" fill="none" stroke-width="6.5"/>
  <path d="M57 78c-15-6-15 14 0 12" fill="none" stroke="#62a552" stroke-width="2.5"/>
  <path d="M76 83l10-13l4 3l-12 19z" fill="#62a552"/>
  <path d="M55 73h22l2 23h-26z" fill="#62a552"/>
  <path d="M85 73l-1-11l12 9l-7 5z" fill="#f6c443"/>
  <path d="M60 79v11" stroke="#b9e09b" stroke-width="3"/>
  <circle cx="45" cy="81" r="4.3" fill="#8a6248"/>
</svg>
`;var sr=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="2.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M36 84v10q0 3 5 3q6 0 6-3v-10zM64 84v10q0 3-5 3q-6 0-6-3v-10z" fill="#8a6248"/>
  <path d="M57 68a6 6 0 0 1 10 4a5 5 0 0 1 3 8a5 5 0 0 1-7 6a8 8 0 0 1-13 3a8 8 0 0 1-13-3a5 5 0 0 1-7-6a5 5 0 0 1 3-8a6 6 0 0 1 10-4a8 8 0 0 1 14 0z" fill="#fffaf0"/>
  <path d="M50 29a8 8 0 0 1 13 2a7 7 0 0 1 9 7a6 6 0 0 1 5 9a6 6 0 0 1-2 10a7 7 0 0 1-7 9a7 7 0 0 1-12 4a7 7 0 0 1-12 0a7 7 0 0 1-12-4a7 7 0 0 1-7-9a6 6 0 0 1-2-10a6 6 0 0 1 5-9a7 7 0 0 1 9-7a8 8 0 0 \
1 13-2z" fill="#fffaf0"/>
  <path d="M32 43q-14-4-21 8q12 6 22-3zM68 43q14-4 21 8q-12 6-22-3z" fill="#fad0c0"/>
  <path d="M25 47l-7 2.5M75 47l7 2.5" stroke="#ee9188" stroke-width="3"/>
  <path d="M33 40q17-14 34 0c6 20-4 30-17 30c-13 0-23-10-17-30z" fill="#fad0c0"/>
  <path d="M33 35a5 5 0 0 0 4 8a6 6 0 0 0 8 0a6 6 0 0 0 10 0a6 6 0 0 0 8 0a5 5 0 0 0 4-8" fill="#fffaf0"/>
  <path d="M37.5 59h0M62.5 59h0" stroke="#f4a29a" stroke-width="6"/>
  <path d="M38 53q3.5-5 7 0M55 53q3.5-5 7 0" fill="none" stroke-width="2"/>
  <path d="M45 61q5 1.5 10 0q-1 6-5 6q-4 0-5-6z" fill="#d9594c" stroke-width="1.6"/>
  <path d="M48 56.5h4l-2 2z" fill="#33261a" stroke-width="2"/>
  <path d="M30 36c-2-28 42-28 40 0z" fill="#3fb0a5"/>
  <path d="M30 33q26-7 54 2q-6 8-22 4q-16-4-32 0z" fill="#8adbd0"/>
  <circle cx="50" cy="14" r="2.5" fill="#f6c443" stroke-width="2"/>
  <path d="M50 17l1.5 3.5l4 .5l-3 3l1 4l-3.5-2l-3.5 2l1-4l-3-3l4-.5z" fill="#fffaf0" stroke="none"/>
  <path d="M50 77c-14-16-35 7 0 20c35-13 14-36 0-20z" fill="#ea5a6a"/>
  <path d="M38 80q1-4 5-3" fill="none" stroke="#fffaf0"/>
  <circle cx="31" cy="82" r="4.3" fill="#8a6248"/>
  <circle cx="69" cy="82" r="4.3" fill="#8a6248"/>
</svg>
`;var lr=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="2.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M36 84v10q0 3 5 3q6 0 6-3v-10zM64 84v10q0 3-5 3q-6 0-6-3v-10z" fill="#8a6248"/>
  <path d="M57 68a6 6 0 0 1 10 4a5 5 0 0 1 3 8a5 5 0 0 1-7 6a8 8 0 0 1-13 3a8 8 0 0 1-13-3a5 5 0 0 1-7-6a5 5 0 0 1 3-8a6 6 0 0 1 10-4a8 8 0 0 1 14 0z" fill="#e9ddf7"/>
  <path d="M50 29a8 8 0 0 1 13 2a7 7 0 0 1 9 7a6 6 0 0 1 5 9a6 6 0 0 1-2 10a7 7 0 0 1-7 9a7 7 0 0 1-12 4a7 7 0 0 1-12 0a7 7 0 0 1-12-4a7 7 0 0 1-7-9a6 6 0 0 1-2-10a6 6 0 0 1 5-9a7 7 0 0 1 9-7a8 8 0 0 \
1 13-2z" fill="#e9ddf7"/>
  <path d="M32 43q-14-4-21 8q12 6 22-3zM68 43q14-4 21 8q-12 6-22-3z" fill="#f8d5b0"/>
  <path d="M25 47l-7 2.5M75 47l7 2.5" stroke="#ee9188" stroke-width="3"/>
  <path d="M33 40q17-14 34 0c6 20-4 30-17 30c-13 0-23-10-17-30z" fill="#f8d5b0"/>
  <path d="M33 35a5 5 0 0 0 4 8a6 6 0 0 0 8 0a6 6 0 0 0 10 0a6 6 0 0 0 8 0a5 5 0 0 0 4-8" fill="#e9ddf7"/>
  <path d="M37.5 59h0M62.5 59h0" stroke="#f4a29a" stroke-width="6"/>
  <path d="M41.5 51.5v1.5M58.5 51.5v1.5" stroke-width="5.5"/>
  <path d="M42.5 51h0M59.5 51h0" stroke="#fff" stroke-width="1.9"/>
  <path d="M45 61q5 1.5 10 0q-1 6-5 6q-4 0-5-6z" fill="#d9594c" stroke-width="1.6"/>
  <path d="M48 56.5h4l-2 2z" fill="#33261a" stroke-width="2"/>
  <path d="M43 35q-5-17 7-27q12 10 7 27z" fill="#f6c443"/>
  <path d="M50 36q-6-28-29-15q10 3 11 16z" fill="#b65aa5"/>
  <path d="M50 36q6-28 29-15q-10 3-11 16z" fill="#3fb0a5"/>
  <path d="M31 33q19-4 38 0v6q-19-4-38 0z" fill="#dd4f35"/>
  <circle cx="21" cy="23" r="3.5" fill="#f6c443" stroke-width="2"/>
  <circle cx="79" cy="23" r="3.5" fill="#f6c443" stroke-width="2"/>
  <circle cx="50" cy="7" r="3.5" fill="#dd4f35" stroke-width="2"/>
  <circle cx="25" cy="80" r="4.3" fill="#8a6248"/>
  <circle cx="75" cy="80" r="4.3" fill="#8a6248"/>
  <circle cx="13" cy="70" r="9.5" fill="#dd4f35"/>
  <circle cx="87" cy="70" r="9.5" fill="#4b93d1"/>
  <circle cx="50" cy="83" r="9" fill="#f6c443"/>
  <path d="M8 68q1-3 4-3M82 68q1-3 4-3M45 81q1-3 4-3" fill="none" stroke="#fffaf0" stroke-width="2"/>
</svg>
`;var dr=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="2.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M33 84v10q0 3 5 3q6 0 6-3v-10zM61 84v10q0 3-5 3q-6 0-6-3v-10z" fill="#8a6248"/>
  <path d="M54 68a6 6 0 0 1 10 4a5 5 0 0 1 3 8a5 5 0 0 1-7 6a8 8 0 0 1-13 3a8 8 0 0 1-13-3a5 5 0 0 1-7-6a5 5 0 0 1 3-8a6 6 0 0 1 10-4a8 8 0 0 1 14 0z" fill="#e4e6ea"/>
  <path d="M47 29a8 8 0 0 1 13 2a7 7 0 0 1 9 7a6 6 0 0 1 5 9a6 6 0 0 1-2 10a7 7 0 0 1-7 9a7 7 0 0 1-12 4a7 7 0 0 1-12 0a7 7 0 0 1-12-4a7 7 0 0 1-7-9a6 6 0 0 1-2-10a6 6 0 0 1 5-9a7 7 0 0 1 9-7a8 8 0 0 \
1 13-2z" fill="#e4e6ea"/>
  <path d="M29 43q-14-4-21 8q12 6 22-3zM65 43q14-4 21 8q-12 6-22-3z" fill="#fbe0c4"/>
  <path d="M22 47l-7 2.5M72 47l7 2.5" stroke="#ee9188" stroke-width="3"/>
  <path d="M30 40q17-14 34 0c6 20-4 30-17 30c-13 0-23-10-17-30z" fill="#fbe0c4"/>
  <path d="M34.5 59h0M59.5 59h0" stroke="#f4a29a" stroke-width="6"/>
  <path d="M38.5 51.5v1.5M55.5 51.5v1.5" stroke-width="5.5"/>
  <path d="M39.5 51h0M56.5 51h0" stroke="#fff" stroke-width="1.9"/>
  <path d="M42 62q3 3 5-1q2 4 5 1M47 58v3" fill="none" stroke-width="2"/>
  <path d="M45 56.5h4l-2 2z" fill="#33261a" stroke-width="2"/>
  <path d="M45 18c-4-20 24-19 30-3q-11-6-21 3z" fill="#dd4f35"/>
  <path d="M25 54v-16c0-29 44-29 44 0v16l-6-4v-9h-32v9z" fill="#bccad6"/>
  <path d="M25 33q22-11 44 0v7l-22 4l-22-4z" fill="#e6eef4"/>
  <path d="M37 33v5M43.5 32v7M50.5 32v7M57 33v5" stroke-width="2"/>
  <path d="M59 66q10 0 17-5q7 5 17 5q2 23-17 31q-19-8-17-31z" fill="#4b93d1"/>
  <path d="M76 67l3 6.5l7.5 1l-5.5 5l1.5 7.5l-6.5-3.5l-6.5 3.5l1.5-7.5l-5.5-5l7.5-1z" fill="#f6c443" stroke="none"/>
  <circle cx="26" cy="79" r="4.3" fill="#8a6248"/>
</svg>
`;var cr=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="2.2" stroke-linejoin="round" stroke-linecap="round">
  <circle cx="50" cy="50" r="46" fill="none" stroke="#f4ebcb" stroke-width="2"/>
  <path d="M50 91h0M62.5 89h0M74 83h0M83 74h0M89 62.5h0M91 50h0M89 37.5h0M83 26h0M74 17h0M62.5 11h0M50 9h0M37.5 11h0M26 17h0M17 26h0M11 37.5h0M9 50h0M11 62.5h0M17 74h0M26 83h0M37.5 89h0" stroke="#ecc5\
65" stroke-width="3"/>
  <path d="M50 25.5a8 8 0 0 1 13 3.5a8 8 0 0 1 9 10.5a8 8 0 0 1 2 13.5a8 8 0 0 1-6.5 12a7 7 0 0 1-10.5 7a8 8 0 0 1-14 0a7 7 0 0 1-10.5-7a8 8 0 0 1-6.5-12a8 8 0 0 1 2-13.5a8 8 0 0 1 9-10.5a8 8 0 0 1 13\
-3.5z" fill="#f4ebcb" stroke="none"/>
  <path d="M34 44q-12-2.5-18.5 9q11.5 6 19.5-3zM66 44q12-2.5 18.5 9q-11.5 6-19.5-3z" fill="#ecc565" stroke="#24523a"/>
  <path d="M35 42q15-12 30 0c5 18-3.5 26.5-15 26.5c-11.5 0-20-8.5-15-26.5z" fill="#ecc565" stroke="#24523a"/>
  <path d="M55.5 33.5a5.5 5.5 0 0 1 7.5 3.5a2 2 0 0 1 0 3.5a5.5 5.5 0 0 1-7.5 3.5a6 6 0 0 1-11 0a5.5 5.5 0 0 1-7.5-3.5a2 2 0 0 1 0-3.5a5.5 5.5 0 0 1 7.5-3.5a6 6 0 0 1 11 0z" fill="#f4ebcb" stroke="#24\
523a"/>
  <path d="M39.5 53q3 3.5 6 0M54.5 53q3 3.5 6 0M45.5 62.5q2.5 2.5 4.5-1q2 3.5 4.5 1M50 61.5v-1.5l-2-2h4l-2 2" fill="none" stroke="#24523a" stroke-width="2"/>
</svg>
`;var pr=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="2.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M34 82v11q0 3.5 6 3.5q6.5 0 6.5-3.5v-11zM66 82v11q0 3.5-6 3.5q-6.5 0-6.5-3.5v-11z" fill="#8a6248"/>
  <path d="M58 64a7 7 0 0 1 11 4.5a5.5 5.5 0 0 1 3.5 9a5.5 5.5 0 0 1-8 6.5a9 9 0 0 1-14.5 3.5a9 9 0 0 1-14.5-3.5a5.5 5.5 0 0 1-8-6.5a5.5 5.5 0 0 1 3.5-9a7 7 0 0 1 11-4.5a9 9 0 0 1 16 0z" fill="#fffaf0\
"/>
  <path d="M50 20a9 9 0 0 1 14.5 2a8 8 0 0 1 10.5 8a7 7 0 0 1 5.5 10a7 7 0 0 1-2.5 11.5a8 8 0 0 1-7.5 10a8 8 0 0 1-13.5 4.5a8 8 0 0 1-14 0a8 8 0 0 1-13.5-4.5a8 8 0 0 1-7.5-10a7 7 0 0 1-2.5-11.5a7 7 0 \
0 1 5.5-10a8 8 0 0 1 10.5-8a9 9 0 0 1 14.5-2z" fill="#fffaf0"/>
  <path d="M29.5 35.5q-15.5-4.5-23.5 9q13.5 7 25-3.5zM70.5 35.5q15.5-4.5 23.5 9q-13.5 7-25-3.5z" fill="#f8d5b0"/>
  <path d="M22 40l-8 3M78 40l8 3" stroke="#ee9188" stroke-width="3"/>
  <path d="M31 32q19-15.5 38 0c7 23-4.5 34-19 34c-14.5 0-26-11-19-34z" fill="#f8d5b0"/>
  <path d="M31 26.5a5.5 5.5 0 0 0 4.5 9a7 7 0 0 0 9 0a7 7 0 0 0 11 0a7 7 0 0 0 9 0a5.5 5.5 0 0 0 4.5-9a8 8 0 0 0-11-8a9 9 0 0 0-16 0a8 8 0 0 0-11 8" fill="#fffaf0"/>
  <path d="M36 53.5h0M64 53.5h0" stroke="#f4a29a" stroke-width="6.8"/>
  <path d="M40.5 45v2M59.5 45v2" stroke-width="5.5"/>
  <path d="M41.5 44.5h0M60.5 44.5h0" stroke="#fff" stroke-width="2.1"/>
  <path d="M44.5 57q3 3.5 5.5-1q2.5 4.5 5.5 1M50 52.5v3.5" fill="none" stroke-width="2"/>
  <path d="M47.5 51h5l-2.5 2z" fill="#33261a" stroke-width="2"/>
  <circle cx="50" cy="81.9" r="2.3" fill="#33261a" stroke-width="1.5"/>
  <path d="M44.5 77.5q0-9 5.5-9q5.5 0 5.5 9l2.5 3.5h-16z" fill="#f6c443" stroke-width="2"/>
</svg>
`;var hr=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="2.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M31 84v10q0 3 5 3q6 0 6-3v-10zM59 84v10q0 3-5 3q-6 0-6-3v-10z" fill="#8a6248"/>
  <path d="M52 68a6 6 0 0 1 10 4a5 5 0 0 1 3 8a5 5 0 0 1-7 6a8 8 0 0 1-13 3a8 8 0 0 1-13-3a5 5 0 0 1-7-6a5 5 0 0 1 3-8a6 6 0 0 1 10-4a8 8 0 0 1 14 0z" fill="#fffaf0"/>
  <path d="M28 66q-14 12-15 27q20-3 32-21q12 18 32 21q-1-15-15-27z" fill="#7955b5"/>
  <path d="M45 29a8 8 0 0 1 13 2a7 7 0 0 1 9 7a6 6 0 0 1 5 9a6 6 0 0 1-2 10a7 7 0 0 1-7 9a7 7 0 0 1-12 4a7 7 0 0 1-12 0a7 7 0 0 1-12-4a7 7 0 0 1-7-9a6 6 0 0 1-2-10a6 6 0 0 1 5-9a7 7 0 0 1 9-7a8 8 0 0 \
1 13-2z" fill="#fffaf0"/>
  <path d="M27 43q-14-4-21 8q12 6 22-3zM63 43q14-4 21 8q-12 6-22-3z" fill="#f8d5b0"/>
  <path d="M20 47l-7 2.5M70 47l7 2.5" stroke="#ee9188" stroke-width="3"/>
  <path d="M28 40q17-14 34 0c6 20-4 30-17 30c-13 0-23-10-17-30z" fill="#f8d5b0"/>
  <path d="M28 35a5 5 0 0 0 4 8a6 6 0 0 0 8 0a6 6 0 0 0 10 0a6 6 0 0 0 8 0a5 5 0 0 0 4-8" fill="#fffaf0"/>
  <path d="M32.5 59h0M57.5 59h0" stroke="#f4a29a" stroke-width="6"/>
  <path d="M36.5 51.5v1.5" stroke-width="5.5"/>
  <path d="M37.5 51h0" stroke="#fff" stroke-width="1.9"/>
  <path d="M57 50l-6.5 2.5l6.5 1.5M40 62q3 3 5-1q2 4 5 1M45 58v3" fill="none" stroke-width="2"/>
  <path d="M43 56.5h4l-2 2z" fill="#33261a" stroke-width="2"/>
  <path d="M28 34q8-28 21-31q12-1 17 11l-11-2l8 22z" fill="#7955b5"/>
  <path d="M16 37q29-13 58 0q-29 7-58 0z" fill="#9977d4"/>
  <path d="M45 13.5l2 4.5l5 .5l-3.5 3.5l1 5l-4.5-2.5l-4.5 2.5l1-5l-3.5-3.5l5-.5z" fill="#f6c443" stroke="none"/>
  <path d="M71 91l13-23" stroke-width="7.5"/>
  <path d="M71 91l13-23" stroke="#fffaf0" stroke-width="3"/>
  <path d="M85 53l3.5 8l9 1l-6.5 6l1.5 8.5l-7.5-4.5l-7.5 4.5l1.5-8.5l-6.5-6l9-1z" fill="#f6c443"/>
  <circle cx="74" cy="85" r="4.3" fill="#8a6248"/>
</svg>
`;var ur=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="6" stroke-linejoin="round" stroke-linecap="round">
  <path d="M34 18l56-12v62a17 15 0 1 1-13-14v-23l-30 7v40a19 16 0 1 1-13-15z" fill="#f0b823"/>
</svg>
`;var mr=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="2" stroke-linejoin="round" stroke-linecap="round">
  <rect x="2" y="2" width="96" height="96" rx="16" fill="#dba0d2" stroke="none"/>
  <path d="M2 78h96v4a16 16 0 0 1-16 16h-64a16 16 0 0 1-16-16z" fill="#b962a7" stroke="none"/>
  <path d="M3 13q47 14 94 0" fill="none" stroke-width="1.5"/>
  <path d="M9 15l12 3l-9 10zM61 20l12-2l-4 12z" fill="#f6c443" stroke-width="1.5"/>
  <path d="M43 20h13l-6 11zM79 17l12-2l-3 12z" fill="#6cd0c5" stroke-width="1.5"/>
  <path d="M27 80v11M39 80v11" stroke-width="5.4"/>
  <path d="M33 65.5a7 7 0 0 1 11 3.5a5 5 0 0 1 2 8.5a6 6 0 0 1-7 6a7 7 0 0 1-12 0a6 6 0 0 1-7-6a5 5 0 0 1 2-8.5a7 7 0 0 1 11-3.5z" fill="#fffaf0"/>
  <path d="M23.5 50q-9.5-1-13.5 7q8.5 4 13.5-1M42.5 50q9.5-1 13.5 7q-8.5 4-13.5-1" fill="#f8d5b0"/>
  <path d="M22 49c-7 26 29 26 22 0z" fill="#f8d5b0"/>
  <path d="M38 43a3.5 3.5 0 0 1 6 3.5a3.5 3.5 0 0 1-6 3.5a6 6 0 0 1-10 0a3.5 3.5 0 0 1-6-3.5a3.5 3.5 0 0 1 5-3.5a6 6 0 0 1 11 0z" fill="#fffaf0"/>
  <path d="M27.5 58.5h0M38.5 58.5h0" stroke-width="3.6"/>
  <path d="M25 62.5h0M41 62.5h0" stroke="#f4a29a" stroke-width="3.6"/>
  <path d="M30 63q3 3 6 0" fill="none" stroke-width="1.4"/>
  <path d="M24 42l6-24l12 23q-9 4-18 1z" fill="#9c4188"/>
  <circle cx="30" cy="18" r="3.5" fill="#f6c443"/>
  <path d="M31 30h0M35 37h0M29 38h0" stroke="#f6c443" stroke-width="3"/>
  <path d="M57 66h32v21h-32z" fill="#f3cd8c"/>
  <path d="M56 69q0-8 6-8h22q6 0 6 8q-4 8-9 1q-4 7-8 0q-4 7-8 0q-5 7-9-1z" fill="#fffaf0"/>
  <path d="M60 81h26" stroke="#e0608a" stroke-width="3"/>
  <path d="M53 89h39" stroke-width="5.5"/>
  <path d="M53 89h39" stroke="#fffaf0" stroke-width="2"/>
  <path d="M71 51h4v10h-4z" fill="#4b93d1" stroke-width="1.5"/>
  <path d="M73 38q8 11 0 11q-8 0 0-11z" fill="#f6c443" stroke-width="1.5"/>
  <path d="M58 43h0M88 44h0M11 41h0M11 73h0M86 54h0" stroke="#fffaf0" stroke-width="3.5"/>
  <rect x="2" y="2" width="96" height="96" rx="16" fill="none" stroke="#9c4188" stroke-width="3.5"/>
</svg>
`;var fr=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="6" stroke-linejoin="round" stroke-linecap="round">
  <circle cx="50" cy="50" r="45" fill="#e9a91f"/>
  <circle cx="50" cy="50" r="36" fill="#c98a12" stroke="none"/>
  <path d="M50 18l9.5 21l23 2.5l-17 15.5l4.5 22.5l-20-11l-20 11l4.5-22.5l-17-15.5l23-2.5z" fill="#fff0a8" stroke-width="3.5"/>
</svg>
`;var gr=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="2.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M33 84v10q0 3 5 3q6 0 6-3v-10zM61 84v10q0 3-5 3q-6 0-6-3v-10z" fill="#8a6248"/>
  <path d="M54 68a6 6 0 0 1 10 4a5 5 0 0 1 3 8a5 5 0 0 1-7 6a8 8 0 0 1-13 3a8 8 0 0 1-13-3a5 5 0 0 1-7-6a5 5 0 0 1 3-8a6 6 0 0 1 10-4a8 8 0 0 1 14 0z" fill="#ecd2b0"/>
  <path d="M31 67l16 15l16-15z" fill="#62a552"/>
  <path d="M47 29a8 8 0 0 1 13 2a7 7 0 0 1 9 7a6 6 0 0 1 5 9a6 6 0 0 1-2 10a7 7 0 0 1-7 9a7 7 0 0 1-12 4a7 7 0 0 1-12 0a7 7 0 0 1-12-4a7 7 0 0 1-7-9a6 6 0 0 1-2-10a6 6 0 0 1 5-9a7 7 0 0 1 9-7a8 8 0 0 \
1 13-2z" fill="#ecd2b0"/>
  <path d="M29 43q-14-4-21 8q12 6 22-3zM65 43q14-4 21 8q-12 6-22-3z" fill="#c99a70"/>
  <path d="M22 47l-7 2.5M72 47l7 2.5" stroke="#ee9188" stroke-width="3"/>
  <path d="M30 40q17-14 34 0c6 20-4 30-17 30c-13 0-23-10-17-30z" fill="#c99a70"/>
  <path d="M30 35a5 5 0 0 0 4 8a6 6 0 0 0 8 0a6 6 0 0 0 10 0a6 6 0 0 0 8 0a5 5 0 0 0 4-8" fill="#ecd2b0"/>
  <path d="M34.5 59h0M59.5 59h0" stroke="#e08672" stroke-width="6"/>
  <path d="M38.5 51.5v1.5M55.5 51.5v1.5" stroke-width="5.5"/>
  <path d="M39.5 51h0M56.5 51h0" stroke="#fff" stroke-width="1.9"/>
  <path d="M42 62q3 3 5-1q2 4 5 1M47 58v3" fill="none" stroke-width="2"/>
  <path d="M45 56.5h4l-2 2z" fill="#33261a" stroke-width="2"/>
  <path d="M54 27q1-21 24-24q-2 19-24 24z" fill="#dd4f35"/>
  <path d="M27 35q8-21 18-24q14 6 21 24z" fill="#4d9147"/>
  <path d="M15 38q32-2 54-13l3 11q-25 7-57 2z" fill="#8fc06a"/>
  <path d="M72 70c0-13 16-13 16 0" fill="none" stroke-width="6"/>
  <path d="M72 70c0-13 16-13 16 0" fill="none" stroke="#b97d43" stroke-width="2"/>
  <path d="M70 72h20l-2 20h-16z" fill="#ffe27a"/>
  <path d="M80 76q8 12 0 12q-8 0 0-12z" fill="#f0842e" stroke="none"/>
  <path d="M68 73q12-13 24 0zM69 91h22v5h-22z" fill="#62a552"/>
  <circle cx="67" cy="79" r="4.3" fill="#8a6248"/>
</svg>
`;var vr=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M30 70V92M42 72V92M60 72V92M70 70V92" fill="none" stroke-width="7"/>
  <path d="M20 62A13 13 0 0 1 20 38A14 14 0 0 1 42 26A14 14 0 0 1 66 28A14 14 0 0 1 80 50A14 14 0 0 1 66 73A14 14 0 0 1 43 76A14 14 0 0 1 20 62Z" fill="#fffef5"/>
  <ellipse cx="80" cy="42" rx="13" ry="16" fill="#5c4a3a"/>
  <path d="M70 32Q58 30 58 42Q68 44 70 32Z" fill="#5c4a3a"/>
  <circle cx="84" cy="38" r="3" fill="#fff" stroke="none"/>
</svg>
`;var br=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="2.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M82 94v-62c0-8 11-8 11-16c0-13-21-13-21 1" fill="none" stroke-width="8.5"/>
  <path d="M82 94v-62c0-8 11-8 11-16c0-13-21-13-21 1" fill="none" stroke="#b97d43" stroke-width="4"/>
  <path d="M32 54q-13 16-14 42h52q-1-26-14-42z" fill="#5a9a8c"/>
  <path d="M38 58l-4 38h20l-4-38z" fill="#f4e4bd"/>
  <path d="M56 57q10 9 23 5l1 11q-14 5-23-2" fill="#5a9a8c"/>
  <circle cx="82" cy="67" r="5" fill="#e8b88c"/>
  <path d="M27 42q-8 8-2 12q-6 7 1 11q8-4 4-11q5-5 1-12zM61 42q8 8 2 12q6 7-1 11q-8-4-4-11q-5-5-1-12z" fill="#b5622d"/>
  <circle cx="44" cy="41" r="16" fill="#e8b88c"/>
  <path d="M27 45q-4-19 17-20q21 1 17 20q-6-4-8-10q-9 4-18 0q-2 6-8 10z" fill="#b5622d"/>
  <path d="M34 49h0M54 49h0" stroke="#f4a29a" stroke-width="5.5"/>
  <path d="M38 43v1M50 43v1" stroke-width="4"/>
  <path d="M40 50q4 4 8 0" fill="none" stroke-width="2"/>
  <path d="M28 28c-1-24 33-24 32 0z" fill="#c9904e"/>
  <path d="M30 23h28" stroke="#dd4f35" stroke-width="4"/>
  <path d="M14 32q30-13 60 0q-30 6-60 0z" fill="#e0b06c"/>
  <path d="M34 57q10 5 20 0l-10 13z" fill="#dd4f35"/>
  <path d="M24 78a6 6 0 0 1 10 2a4 4 0 0 1 4 6a4 4 0 0 1-4 6a6 6 0 0 1-10 2a6 6 0 0 1-10-2a4 4 0 0 1-4-6a4 4 0 0 1 4-6a6 6 0 0 1 10-2z" fill="#fffaf0"/>
  <path d="M15 73q-8-1-11 6q7 3 11-1M31 73q8-1 11 6q-7 3-11-1" fill="#f8d5b0"/>
  <path d="M14 72c-6 22 24 22 18 0z" fill="#f8d5b0"/>
  <path d="M27 67a3 3 0 0 1 5 3a3 3 0 0 1-5 3a5 5 0 0 1-8 0a3 3 0 0 1-5-3a3 3 0 0 1 4-3a5 5 0 0 1 9 0z" fill="#fffaf0"/>
  <path d="M18.5 80h0M27.5 80h0" stroke-width="3"/>
  <path d="M20.5 84q2.5 2.5 5 0" fill="none" stroke-width="1.4"/>
</svg>
`;var wr=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="2.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M31 84v10q0 3 5 3q6 0 6-3v-10zM59 84v10q0 3-5 3q-6 0-6-3v-10z" fill="#8a6248"/>
  <path d="M52 68a6 6 0 0 1 10 4a5 5 0 0 1 3 8a5 5 0 0 1-7 6a8 8 0 0 1-13 3a8 8 0 0 1-13-3a5 5 0 0 1-7-6a5 5 0 0 1 3-8a6 6 0 0 1 10-4a8 8 0 0 1 14 0z" fill="#ffe9ef"/>
  <path d="M45 29a8 8 0 0 1 13 2a7 7 0 0 1 9 7a6 6 0 0 1 5 9a6 6 0 0 1-2 10a7 7 0 0 1-7 9a7 7 0 0 1-12 4a7 7 0 0 1-12 0a7 7 0 0 1-12-4a7 7 0 0 1-7-9a6 6 0 0 1-2-10a6 6 0 0 1 5-9a7 7 0 0 1 9-7a8 8 0 0 \
1 13-2z" fill="#ffe9ef"/>
  <path d="M27 43q-14-4-21 8q12 6 22-3zM63 43q14-4 21 8q-12 6-22-3z" fill="#f8d5b0"/>
  <path d="M20 47l-7 2.5M70 47l7 2.5" stroke="#ee9188" stroke-width="3"/>
  <path d="M28 40q17-14 34 0c6 20-4 30-17 30c-13 0-23-10-17-30z" fill="#f8d5b0"/>
  <path d="M28 35a5 5 0 0 0 4 8a6 6 0 0 0 8 0a6 6 0 0 0 10 0a6 6 0 0 0 8 0a5 5 0 0 0 4-8" fill="#ffe9ef"/>
  <path d="M32.5 59h0M57.5 59h0" stroke="#f4a29a" stroke-width="6"/>
  <path d="M33 51q3.5 4 7 0M50 51q3.5 4 7 0" fill="none" stroke-width="2"/>
  <path d="M42 64a3 3.5 0 0 1 6 0a3 3.5 0 0 1-6 0z" fill="#d9594c" stroke-width="1.6"/>
  <path d="M43 56.5h4l-2 2z" fill="#33261a" stroke-width="2"/>
  <path d="M42 27c-36.5-27-31 27 .5 3c39 9 22-42.5-.5-3z" fill="#f6c443"/>
  <path d="M35 28.5l-7.5-1.5M49 25.5l6-4.5" stroke-width="2"/>
  <circle cx="42.2" cy="28" r="5.5" fill="#e8962e"/>
  <path d="M69 77l7.5 19l7.5-2.5l-4.5-20z" fill="#4b93d1"/>
  <circle cx="72" cy="69" r="11.2" fill="#bccad6"/>
  <path d="M63.5 75.5l19-6.5M66.5 66h0M71.5 63.5h0M76.5 65h0M71.5 68h0" stroke-width="2"/>
  <circle cx="72.9" cy="89.9" r="4.8" fill="#8a6248"/>
  <path d="M84 26v-18.5q3.5 3 11 4v7q-4.5 0-6.5-2.5v14.5a6.5 6 0 1 1-4.5-5.5z" fill="#f6c443" stroke-width="2"/>
</svg>
`;var xr=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M27.5 49.5l36.5-17l8.5 18l-36.5 17z" fill="#f08c5c"/>
  <path d="M12.5 50l-6.5 3q-3.5 1.5-2 5l10.5 22q1.5 3.5 5 2l6.5-3zM74 21l6.5-3q3.5-1.5 5 2l10.5 22q1.5 3.5-2 5l-6.5 3z" fill="#e2582d"/>
  <path d="M50.5 23q-2.5-6 3.5-9l8.5-4q6-3 9 3.5l20.5 43.5q3 6.5-3.5 9.5l-8 3.5q-6.5 3-9.5-3.5z" fill="#e2582d"/>
  <path d="M29 33.5q-3-6.5-9.5-3.5l-8 3.5q-6.5 3-3.5 9.5l20.5 43.5q3 6.5 9 3.5l8.5-4q6-3 3.5-9z" fill="#e2582d"/>
</svg>
`;var kr=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3" stroke-linejoin="round" stroke-linecap="round">
  <path d="M77 94l7-67" stroke-width="9.5"/>
  <path d="M77 94l7-67" stroke="#d9a35e" stroke-width="4"/>
  <path d="M45 68l-7 13l-11 9l5 4M48 68l10 10l2 14h7" fill="none" stroke-width="13"/>
  <path d="M45 68l-7 13l-11 9l5 4M48 68l10 10l2 14h7" fill="none" stroke="#a87543" stroke-width="7"/>
  <path d="M38 41h-17q-8 0-8 9v12q0 8 9 8h16z" fill="#f6c443"/>
  <circle cx="24" cy="34" r="9" fill="#4b93d1"/>
  <path d="M24 34q4-3 0-4q-5 1-4 6" fill="none" stroke="#dff0ff" stroke-width="1.8"/>
  <path d="M14 53h16"/>
  <path d="M38 42h19l5 31h-30z" fill="#dd4f35"/>
  <path d="M48 50l13 8l15-4" fill="none" stroke-width="11.5"/>
  <path d="M48 50l13 8l15-4" fill="none" stroke="#dd4f35" stroke-width="6"/>
  <circle cx="80" cy="53" r="5" fill="#f8d5b0"/>
  <circle cx="51" cy="30" r="14" fill="#f8d5b0"/>
  <path d="M51 30h0M59 30h0" stroke-width="3.8"/>
  <path d="M52 36q3 2.5 6 0" fill="none" stroke-width="2"/>
  <path d="M37 20c-2-21 26-21 27-2z" fill="#62a552"/>
  <path d="M27 25q21-14 48-6q-23 6-48 6z" fill="#8fc06a"/>
</svg>
`;var yr=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="2" stroke-linejoin="round" stroke-linecap="round">
  <rect x="2" y="2" width="96" height="96" rx="16" fill="#6fb0e2" stroke="none"/>
  <path d="M2 74q28-12 54-2q24-8 42-2v12a16 16 0 0 1-16 16h-64a16 16 0 0 1-16-16z" fill="#f2f9ff" stroke="none"/>
  <path d="M81 38l10 17h-4l7 16h-26l7-16h-4z" fill="#2f7d72"/>
  <path d="M81 38l7 12l-7-2l-7 2z" fill="#fff" stroke-width="1.5"/>
  <path d="M76 10v20M67 15l18 10M85 15l-18 10" stroke="#fff" stroke-width="3"/>
  <path d="M14 20h0M25 11h0M10 42h0M57 12h0M91 34h0M12 60h0M64 36h0" stroke="#fff" stroke-width="4"/>
  <path d="M33 77v12M47 77v12" stroke-width="6.1"/>
  <path d="M40 61a8 8 0 0 1 12 4a5.5 5.5 0 0 1 3 9.5a7 7 0 0 1-8 6.5a8 8 0 0 1-14 0a7 7 0 0 1-8-6.5a5.5 5.5 0 0 1 3-9.5a8 8 0 0 1 12-4z" fill="#fffaf0"/>
  <path d="M29 43q-10.5-1-14.5 8.5q9.5 4 14.5-1.5M51 43q10.5-1 14.5 8.5q-9.5 4-14.5-1.5" fill="#f8d5b0"/>
  <path d="M28 42c-8 29.5 32 29.5 24 0z" fill="#f8d5b0"/>
  <path d="M45.5 35a4 4 0 0 1 6.5 4a4 4 0 0 1-6.5 4a7 7 0 0 1-11 0a4 4 0 0 1-6.5-4a4 4 0 0 1 5-4a7 7 0 0 1 12.5 0z" fill="#fffaf0"/>
  <path d="M34 52.5h0M46 52.5h0" stroke-width="4.1"/>
  <path d="M31 57h0M49 57h0" stroke="#f4a29a" stroke-width="4.1"/>
  <path d="M36.5 58q3.5 3.5 7 0" fill="none" stroke-width="1.4"/>
  <path d="M27 62q13 8 26 0v6l-1 13h-7v-10q-10 1-18-3z" fill="#dd4f35"/>
  <path d="M27 36c0-19 26-19 26 0z" fill="#246ca6"/>
  <path d="M25 34q15-4 30 0v6q-15-4-30 0z" fill="#dd4f35"/>
  <circle cx="40" cy="19" r="4.5" fill="#fffaf0"/>
  <rect x="2" y="2" width="96" height="96" rx="16" fill="none" stroke="#246ca6" stroke-width="3.5"/>
</svg>
`;var _r=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M50 4L68 33L83 76L60 68L62 94H38L40 68L17 76L32 33Z" fill="#9aa7b1"/>
  <path d="M50 4L68 33L83 76L60 68L50 58Z" fill="#66757f"/>
  <path d="M50 58L40 68M39 79H61M39 87H61" fill="none"/>
</svg>
`;var Mr=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M50 50a5 5 0 0 1 10 0a12 12 0 0 1-24 0a19 19 0 0 1 38 0a26 26 0 0 1-52 0a33 33 0 0 1 58-21" fill="none" stroke="#e9b872" stroke-width="7"/>
</svg>
`;var Pr=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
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
`;var qr=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M43 78v9a7 7 0 0 0 14 0v-9Z" fill="#ef7b8b"/>
  <path d="M24 40C22 6 78 6 76 40C80 68 66 82 50 82C34 82 20 68 24 40Z" fill="#d9a25c"/>
  <path d="M31 18C10 14 0 48 9 62C24 62 30 40 31 18ZM69 18C90 14 100 48 91 62C76 62 70 40 69 18Z" fill="#7a4a24"/>
  <ellipse cx="50" cy="65" rx="17" ry="14" fill="#fff3dc" stroke="none"/>
  <circle cx="39" cy="42" r="2.6" fill="#33261a"/>
  <circle cx="61" cy="42" r="2.6" fill="#33261a"/>
  <path d="M44 56h12l-6 7Z" fill="#33261a"/>
  <path d="M50 63q-3 10-11 5M50 63q3 10 11 5" fill="none"/>
</svg>
`;var zr=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M68 50L95 28Q89 50 95 72Z" fill="#2a79b5"/>
  <path d="M34 31Q46 10 62 34ZM40 68Q50 86 58 66Z" fill="#2a79b5"/>
  <path d="M4 51C20 20 60 22 77 50C60 78 20 80 4 51Z" fill="#62b9e8"/>
  <path d="M32 38Q40 50 32 63M46 43q5 7 0 14M57 45q4 5 0 10" fill="none"/>
  <circle cx="21" cy="47" r="2.5" fill="#33261a"/>
</svg>
`;var Sr=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M40 4L56 26M60 4L44 26" fill="none" stroke-width="5"/>
  <path d="M18 56V92H82V56Z" fill="#c98f52"/>
  <path d="M39 92V76a11 11 0 0 1 22 0V92Z" fill="#4a2f17"/>
  <path d="M50 16L96 60Q50 70 4 60Z" fill="#ecc565"/>
  <path d="M44 34L30 54M56 34L70 54M50 40V57" fill="none" stroke="#a9812a"/>
</svg>
`;var Cr=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M9 48Q0 56 3 68" fill="none"/>
  <path d="M25 66v22h12V66ZM58 66v22h12V66Z" fill="#6f4322"/>
  <path d="M9 56C6 28 34 20 52 22L68 50L62 74V92H47V77l-6 2-5-4-6 4-3-3V92H12Z" fill="#9a6232"/>
  <path d="M48 26C50 4 80 4 85 30C88 46 84 62 90 70Q94 73 98 68L99 77C84 88 74 72 72 56C56 58 46 44 48 26Z" fill="#ab7240"/>
  <path d="M56 26C38 18 36 52 52 52Q60 44 56 26Z" fill="#7d4c27"/>
  <path d="M70 48C76 62 94 60 99 40C90 52 80 50 76 44Z" fill="#fffef5" stroke-width="2.5"/>
  <path d="M60 12l-3-7M66 10V2M72 12l4-7" fill="none"/>
  <circle cx="72" cy="31" r="2" fill="#33261a"/>
</svg>
`;var Tr=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M50 14V88M30 90H70M14 26H86" fill="none" stroke-width="6"/>
  <path d="M18 26L6 56M18 26L30 56M82 26L70 56M82 26L94 56" fill="none"/>
  <path d="M2 56H34Q18 78 2 56ZM66 56H98Q82 78 66 56Z" fill="#d9772f"/>
  <circle cx="50" cy="14" r="7" fill="#ecc565"/>
</svg>
`;var Br=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M34 26C8 42 10 78 35 91H65C90 78 92 42 66 26Z" fill="#d9772f"/>
  <rect x="26" y="11" width="48" height="16" rx="7" fill="#b75a1c"/>
  <path d="M21 59l10-11 9 14 10-14 10 14 9-14 10 11" fill="none" stroke="#ffeccb" stroke-width="5"/>
</svg>
`;var Ar=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M26 16Q46 0 68 14C84 46 68 80 30 95C44 68 38 44 26 16Z" fill="#fffef5"/>
  <path d="M26 16Q46 0 68 14L73 30Q52 22 34 36Z" fill="#e8c56f"/>
  <path d="M62 42Q62 62 51 75" fill="none" stroke="#c9bd9a"/>
  <circle cx="49" cy="17" r="3" fill="#33261a"/>
</svg>
`;var Er=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M44 70V95H56V70Z" fill="#7a4a24"/>
  <path d="M50 4L72 34H62L82 58H68L88 78H12L32 58H18L38 34H28Z" fill="#8fc06a"/>
</svg>
`;var so=new Map([["bag",Oa],["balloon",ja],["basket",Va],["bear",Wa],["cards",Ia],["coin",Na],["cross",Ga],["die",Ua],["door",Za],["flag",Ka],["nought",Qa],["spinner",Ya],["tent",Ja],["baker",Xa],["con\
cert",tr],["contest",er],["drummer",or],["explorer",ar],["food",rr],["fun",nr],["gardener",ir],["helper",sr],["juggler",lr],["knight",dr],["lamb-back",cr],["lamb",pr],["magician",hr],["music",ur],["pa\
rty",mr],["points",fr],["ranger",gr],["sheep",vr],["shepherd",br],["singer",wr],["strength",xr],["traveller",kr],["winter",yr],["arrowhead",_r],["back",Mr],["berry",Pr],["dog",qr],["fish",zr],["hut",Sr],
["martin",Cr],["post",Tr],["pot",Br],["tooth",Ar],["tree",Er]]);function v(...e){return e.filter(Boolean).join(" ")}var Yt={ArrowRight:1,ArrowDown:1,ArrowLeft:-1,ArrowUp:-1};function z({kind:e,label:o,onKey:a,...r}){let n=i=>{i.ctrlKey||i.metaKey||(i.key!=="Escape"&&
i.stopPropagation(),i.altKey||a?.(i))};return t("section",{class:`to ${e}`,"aria-label":o,tabIndex:-1,"data-lm-suppress-shortcuts":"true",onKeyDown:n,...r})}function S({otherwise:e}){return t("p",{class:"\
to-error",role:"alert",children:U().error||e||null})}function F({summary:e,children:o}){return t("details",{children:[t("summary",{children:e}),o]})}function V({header:e,rows:o}){return t("table",{children:[
t("thead",{children:t("tr",{children:e.map(a=>t("th",{scope:"col",children:a}))})}),t("tbody",{children:o.map(([a,...r])=>t("tr",{children:[t("th",{scope:"row",children:a}),r.map(n=>t("td",{children:n}))]}))})]})}
function J({html:e,kind:o}){let a=q(null);return R(()=>{let r=a.current;if(!r)return;let n=()=>[...r.querySelectorAll("details")],i=l=>l.firstElementChild?.textContent,s=new Set(n().filter(l=>l.open).
map(i));r.innerHTML=e;for(let l of n())l.open=s.has(i(l))},[e]),t("div",{class:v("to-drawing",o),ref:a})}function M({name:e,kind:o}){let a=so.get(e.toLowerCase())??so.get("sheep")??"";return t("span",{class:v("to-art",o),dangerouslySetInnerHTML:{__html:a}})}function g({kind:e,off:o,onPress:a,...r}){let n=i=>o||a?.(i);return t("button",{type:"button",class:v("to-button",e),"aria-disabled":o,onClick:n,...r})}function Lt({value:e,onChange:o}){let{link:a,redraw:r}=U(),
n=q(null);a.busy||(n.current=null);let i=s=>{n.current={value:s},o(s),r()};return[n.current?n.current.value:e,i]}function ut(e){let[o,a]=Lt(e);return t("label",{class:"to-field",children:[t("input",{type:"\
checkbox",checked:o,onChange:r=>a(r.currentTarget.checked)}),e.label]})}function Z({options:e,unlabelled:o,...a}){let[r,n]=Lt(a),i=s=>n(e[s]??r);return t("label",{class:"to-field",children:[!o&&a.label,
t("select",{"aria-label":a.label,value:r,onChange:s=>i(s.currentTarget.selectedIndex),children:e.map(s=>t("option",{value:s,children:s}))})]})}function lo({least:e,most:o,...a}){let[r,n]=Lt(a),[i,s]=C(
null),l=c=>{s(null),n(c.valueAsNumber)};return t("label",{class:"to-field",children:[a.label,t("input",{type:"range",min:e,max:o,value:i??r,onInput:c=>s(c.currentTarget.valueAsNumber),onChange:c=>l(c.
currentTarget)}),t("b",{"aria-hidden":"true",children:i??r})]})}function mt(e,o=""){let{link:a,redraw:r}=U(),n=i=>{a.write(e,i),r()};return{text:a.text(e)??o,longest:a.longest(e),write:n}}function $t({
box:e,rows:o,size:a,placeholder:r,onLeave:n,children:i}){let s={value:e.text,maxLength:e.longest,placeholder:r,onInput:l=>e.write(l.currentTarget.value),onChange:n};return o?t("label",{children:[i,t("\
textarea",{rows:o,...s})]}):t("label",{class:"to-row",children:[i,t("input",{type:"text",size:a,autocomplete:"off",...s})]})}function co({many:e,onFiles:o,children:a}){let r=s=>s?.length&&o([...s]),n=s=>{
s.preventDefault(),s.stopPropagation(),s.type==="drop"&&r(s.dataTransfer?.files)},i=s=>{r(s.files),s.value=""};return t("label",{class:"to-drop",onDragOver:n,onDrop:n,children:[a," ",t("input",{type:"\
file",multiple:e,onChange:s=>i(s.currentTarget)})]})}function po(e){let o=e.reduce((r,n)=>r+n,0),a=0;return e.map(r=>(a+=r,[(a-r)/o,a/o]))}function Jt(e,o){return{x:o*Math.sin(2*Math.PI*e),y:-o*Math.cos(2*Math.PI*e)}}function Lr([e,o],a){let[r,n,i]=[e,(e+
o)/2,o].map(l=>{let{x:c,y:p}=Jt(l,a);return`${c.toFixed(2)} ${p.toFixed(2)}`}),s=`A${a} ${a} 0 0 1`;return`M${o-e<1?"0 0L":""}${r}${s} ${n}${s} ${i}Z`}var fs=["4","08","048","0268","02468","023568"],ft=e=>e?{"--tint":`var(--to-${e})`}:{};function ve({face:{text:e,art:o}}){let{length:a}=Et(e),r=o||a>5?"tiny":a<3?"large":"middling";return t(_,{children:[
o&&t(M,{name:o}),t("b",{class:v("to-face-text",r,a>8&&"long",o&&e.length===1&&"to-unseen"),children:e})]})}function Ht({face:e}){return t("span",{class:v("to-plain-card",!e&&"back",e?.tint&&"tinted"),
style:ft(e?.tint??""),children:e?t(ve,{face:e}):t(M,{name:"back"})})}function ho({sectors:e}){let o=po(e.map(a=>a.share));return t("g",{class:"to-wheel",children:[o.map((a,r)=>t("path",{d:Lr(a,46),style:ft(
e[r]?.tint??"")})),o.map(([a,r],n)=>{let{x:i,y:s}=Jt((a+r)/2,31),l=e[n]?.text??"",c=Math.min(13,52/l.length,(r-a)*280/Math.min(l.length,4));return c>5&&t("text",{x:i,y:s,"font-size":c,children:l})})]})}
function gs({face:e,sectors:o,stop:a}){let[r,n]=po(o.map(i=>i.share))[a??o.findIndex(i=>i.text===e?.text)]??[0,0];return t(_,{children:[o.length?t("svg",{viewBox:"-50 -50 100 100","aria-hidden":"true",
children:[t(ho,{sectors:o}),t("path",{class:"to-needle",d:"M-5 3L0-20L5 3A5 5 0 0 1-5 3Z",style:{rotate:`${(r+n)/2}turn`}})]}):t(M,{name:"spinner"}),e&&t("b",{class:"to-spun",children:e.text})]})}function vs(e){
let{form:o,face:a,has_pips:r}=e;if(o==="spinner")return t(gs,{...e});if(o==="cards")return t(Ht,{face:a});let n=o==="die"&&r&&fs[Number(a?.text)-1];return t(_,{children:[o==="bag"&&t(M,{name:"bag"}),(a||
o!=="bag")&&t("span",{class:v("to-solid",n&&"pips",a?.tint&&"tinted"),style:ft(a?.tint??""),children:n?[...n].map(i=>t("i",{style:{gridArea:`${Math.floor(+i/3)+1} / ${+i%3+1}`}})):t(ve,{face:a??{text:"\
?",art:"",tint:""}})})]})}function Rt({thrown:e,kind:o}){let a=f("{text}: {text2}",{text:e.name||e.form,text2:e.face?.text??"not known yet"});return t("span",{class:v("to-thrown",e.form,o),role:"img",
"aria-label":a,children:t(vs,{...e})})}var nt=60;function $r(e,o,a){if(o){let s=Math.max(nt,e*nt*1.3/(2*Math.PI)),l=s+nt/2,c=p=>{let{x:d,y:u}=Jt(p/e,s);return{x:l+d,y:l+u}};return{width:2*l,height:2*l,at:c}}let r=Math.min(10,e,Math.max(a?4:
7,Math.round(Math.sqrt(e*1.2)))),n=Math.ceil(e/r),i=s=>{let[l,c]=[Math.floor(s/r),s%r];return{x:((l%2?r-1-c:c)+.5)*nt,y:(n-l-.5)*nt}};return{width:r*nt,height:n*nt,at:i}}function bs({from:e,to:o,isUp:a}){let r=Math.hypot(o.x-e.x,o.y-e.y),n=Math.atan2(o.y-e.y,o.x-e.x)*180/Math.PI,i=Math.max(2,Math.round(r/(a?14:32))),s=c=>Array.from({length:i},(p,d)=>c((d+.5)*r/i,d)).join(
""),l=a?`M0-7H${r}M0 7H${r}${s(c=>`M${c}-7V7`)}`:`M0 0${s((c,p)=>`Q${c} ${p%2?15:-15} ${(p+1)*r/i} 0`)}`;return t("g",{class:a?"ladder":"snake",transform:`translate(${e.x} ${e.y}) rotate(${n})`,children:[
t("path",{class:"edge",d:l}),t("path",{d:l}),!a&&t(_,{children:[t("path",{class:"scales",d:l}),t("path",{class:"tongue",d:"M-9 0h-7l-4-3m4 3l-4 3"}),t("ellipse",{rx:"11",ry:"8.5"}),t("path",{class:"ey\
es",d:"M-3-4h0M-3 4h0"})]})]})}function be({track:{name:e,first:o,squares:a,jumps:r,places:n,seats:i,words:s}}){let{width:l,height:c,at:p}=$r(a.length,o===1,r.length>0),d=nt/2-2,u=({x:m,y:h})=>({transform:`\
translate(${m}px, ${h}px)`});return t("svg",{class:"to-squares",viewBox:`-4 -4 ${l+8} ${c+8}`,style:{maxWidth:`${l*1.25}px`},role:"img","aria-label":f("{text}. {words}",{text:e||"The track",words:s}),
children:[o===1&&t("circle",{class:"ring",cx:l/2,cy:c/2,r:(l-nt)/2}),a.map(({text:m,art:h,tint:b},k)=>t("g",{style:{...u(p(k)),...ft(b)},children:[t("rect",{class:v(k%2===1&&"odd"),x:-d,y:-d,width:2*d,
height:2*d,rx:"8"}),h?t("foreignObject",{x:"-18",y:"-15",width:"40",height:"40",children:t(M,{name:h})}):t("text",{class:"label",y:"8","font-size":Math.min(20,92/(m.length||1)),children:m})]})),r.map(
([m=0,h=0])=>t(bs,{from:p(m-o),to:p(h-o),isUp:h>m})),a.map((m,h)=>t("text",{class:"number",x:p(h).x-d+4,y:p(h).y-d+14,children:h+o})),n.map((m,h)=>{let b=i[h]??0,{x:k,y:x}=p(m-o),y=n.flatMap((T,w)=>T===
m?[w]:[]),P=(y.indexOf(h)-(y.length-1)/2)*Math.min(13,40/y.length);return t("g",{class:`pawn seat-${b%4}`,style:u({x:k+P,y:x+4}),children:[t("path",{d:"M-13 20Q-12 4-6-3A10 10 0 1 1 6-3Q12 4 13 20Z"}),
t("text",{y:"16",children:b+1})]},h)})]})}var ws=60;function xs({name:e,value:o,art:a,seat:r,goal:n,share:i}){let s=a&&n&&n<=ws;return t("div",{class:v("to-counter",r!=null&&`seat-${r%4}`),children:[a&&!s&&t(M,{name:a}),t("span",{children:[t(
"small",{children:e}),t("b",{class:v(o.length>8&&"long"),children:[o,n&&t("small",{children:[" ",f("of {goal}",{goal:n})]})]}),n&&!s&&t("progress",{value:i,"aria-hidden":"true"}),s&&t("span",{class:"t\
o-heap",children:Array.from({length:n},(l,c)=>t(M,{name:a,kind:c>=Math.round(i*n)&&"to-come"}))})]})]})}function ks({grid:{columns:e,cells:o},play:a}){let r=({text:n,move:i},s)=>f("{number}: {text}",{
number:i||f("Row {number}, column {number2}",{number:Math.floor(s/e)+1,number2:s%e+1}),text:n||"empty"});return t("div",{class:"to-cells",style:{"--columns":e},role:"group","aria-label":"The grid","da\
ta-arrows":!0,children:o.map((n,i)=>t("button",{type:"button",style:ft(n.tint),"aria-label":r(n,i),"aria-disabled":!n.move,onClick:n.move?a(n.move):void 0,children:n.text&&t(ve,{face:n})}))})}function ys({
scene:{hands:e,piles:o},play:a}){return t("div",{class:"to-card-rows",children:[e.map(({name:r,cards:n,hidden:i})=>t("div",{role:"group","aria-label":r,children:[t("small",{children:r}),t("div",{"data\
-arrows":!0,children:[n.map(s=>s.move?t("button",{type:"button","aria-disabled":!1,onClick:a(s.move),children:t(Ht,{face:s})}):t(Ht,{face:s})),Array.from({length:i},()=>t("span",{role:"img","aria-labe\
l":"A hidden card",children:t(Ht,{})}))]})]})),o.map(({name:r,count:n,top:i})=>t("div",{children:[t("small",{children:[r,": ",n]}),t("div",{class:v("to-draw-pile",!n&&"empty",n>1&&"deep"),children:t(Ht,
{face:i})})]}))]})}function _s({scene:{moment:e,earlier:o,luck:a,coming:r,sayings:n}}){return t("div",{class:"to-throws",children:[o.length>0&&t("div",{class:"to-thrown-before",role:"group","aria-labe\
l":"Earlier",children:o.map(i=>t(Rt,{thrown:i}))}),a.map(i=>t(Rt,{thrown:i,kind:"new"})),r&&t(Rt,{thrown:r}),n.map(({text:i,art:s})=>t("p",{class:"to-saying",children:[s&&t(M,{name:s}),i]}))]},e)}function we({
scene:e,play:o,children:a}){let{text:r,counters:n,tracks:i,grids:s,hands:l,piles:c,buttons:p}=e;return t("div",{class:v("to-tabletop",e.luck.length>0&&"after-luck"),children:[e.is_out_of_date&&t("p",{
class:"to-dated",children:"As things stood before the last step:"}),r&&t("p",{class:"to-state-words",children:r}),n.length>0&&t("div",{class:"to-counters",children:n.map(d=>t(xs,{...d}))}),i.map(d=>t(
_,{children:[d.name&&t("p",{class:"to-dated",children:d.name}),t(be,{track:d})]})),s.map(d=>t(ks,{grid:d,play:o})),l.length+c.length>0&&t(ys,{scene:e,play:o}),(e.earlier.length+e.luck.length>0||e.coming||
e.sayings.length>0||!s.length)&&t(_s,{scene:e}),t("div",{class:"to-row to-model-moves","data-arrows":!0,children:[p.map(({move:d,label:u,art:m})=>t(g,{kind:"main",off:!1,"data-home":!0,onPress:o(d),children:[
m&&t(M,{name:m}),u]})),a]})]})}var Ms=1300;function Fr({go:e,onMove:o,children:a}){return L(()=>{let r=e.opponent?setInterval(()=>o(),Ms):void 0;return()=>clearInterval(r)},[e.opponent,e.moment]),t("div",{class:"to-go","data-moment":e.
moment,children:[t(we,{scene:e.tabletop,play:r=>$(()=>o(r)),children:a}),t("p",{class:v("to-go-status",e.is_over&&"over",e.is_over&&e.is_good&&"good"),role:"status",children:[t("span",{class:"to-unsee\
n",children:e.log.at(-1)})," ",e.status]}),e.log.length>0&&t(F,{summary:"What happened",children:t("ol",{class:"to-small",children:e.log.map(r=>t("li",{children:r}))})})]})}function D({seat:e}){return t("span",{class:`to-seat-mark seat-${e%4}`,"aria-hidden":"true",children:e+1})}function Hr({options:e,...o}){let[a,r]=Lt(o);return t("select",{"aria-label":o.label,value:a,onChange:n=>r(n.currentTarget.value),children:e.map(({value:n,label:i})=>t("option",{value:n,children:i}))})}
function Ps({row:e,scene:o,onCorrect:a}){let[r,n]=Lt({label:f("Use line {line}",{line:e.line}),value:e.state==="taken",onChange:s=>a({what:s?"keep":"skip",value:"",place:e.line})}),i=e.state==="taken"||
e.state==="left";return t("tr",{class:v(e.state,e.is_asked&&"asked"),children:[t("th",{scope:"row",children:i?t("label",{children:[t("input",{type:"checkbox","aria-label":f("Use line {line}",{line:e.line}),
checked:r,onChange:s=>n(s.currentTarget.checked)}),e.line]}):t("span",{children:e.line})}),t("td",{class:"to-read-as",children:e.said}),o.columns.map(({role:s,is_asked:l},c)=>t("td",{class:v(s==="unus\
ed"&&"unused",l&&"asked"),children:t("span",{title:e.cells[c],children:e.cells[c]})}))]})}function qs({scene:e,onCorrect:o}){let a=q(null);L(()=>{let[i,s]=[a.current,a.current?.querySelector("tr.asked")];
i&&s&&(i.scrollTop=s.offsetTop-i.clientHeight/2)},[e.question]);let[r,n]=C(!1);return L(()=>n(!!a.current&&a.current.scrollWidth>a.current.clientWidth)),t(_,{children:[t("p",{class:"to-small",children:[
"Choose what each column is, and untick any line that does not belong."," ",r&&e.columns.length>1&&t("b",{children:"Scroll sideways for more columns."})," ",e.hidden]}),t("section",{class:"to-rows","a\
ria-label":"The rows as read",ref:a,children:t("table",{children:[t("thead",{children:t("tr",{children:[t("th",{scope:"col",children:"Line"}),t("th",{scope:"col",children:e.noun}),e.columns.map(({place:i,
letters:s,role:l,is_asked:c})=>t("th",{scope:"col",class:v(l==="unused"&&"unused",c&&"asked"),children:[t("small",{children:f("Column {letters}",{letters:s})}),t(Hr,{label:f("What column {letters} is",
{letters:s}),value:l,options:e.roles,onChange:p=>o({what:"role",value:p,place:i})})]}))]})}),t("tbody",{children:e.rows.map(i=>t(Ps,{row:i,scene:e,onCorrect:o},i.line))})]})})]})}function uo({scene:e,
onCorrect:o,onKeep:a,onCancel:r,takesFocus:n=!0,cancel:i="Cancel"}){let s=q(null);L(()=>{n&&s.current?.focus()},[e.source,n]);let l=c=>p=>{p.detail>1||(s.current?.focus({preventScroll:!0}),o({what:"an\
swer",value:"",place:c}))};return t("section",{class:"to-table-preview","aria-label":"Check the rows",tabIndex:-1,ref:s,children:[t("p",{class:"to-source",children:[t("b",{children:"Check the rows"}),
" ",t("span",{children:e.source})]}),t("div",{class:v(e.question&&"to-doubt"),children:[t("p",{"aria-live":"polite",children:e.question}),t("div",{class:"to-row",children:e.answers.map((c,p)=>t(g,{onPress:l(
p),children:c}))})]}),t("p",{class:"to-error",role:"alert",children:e.problem||null}),t("div",{class:"to-row to-settings",children:e.settings.map(({what:c,...p})=>t("span",{class:"to-field",children:[
p.label,t(Hr,{...p,onChange:d=>o({what:c,value:d,place:0})})]},c))}),e.rows.length>0&&t(qs,{scene:e,onCorrect:o}),t("p",{"aria-live":"polite",children:e.summary}),t("div",{class:"to-row",children:[e.button&&
t(g,{kind:"main",onPress:c=>c.detail<2&&a(),children:e.button}),t(g,{onPress:r,children:i}),e.question&&t("span",{class:"to-small",children:"Answer the question above to go on."})]})]})}var Rr=e=>e.replace(/[\\^$.*+?()[\]{}|]/g,"\\$&"),zs=e=>e.replace(/[&<>]/g,o=>`&#${o.charCodeAt(0)};`);function Ss(e,o){let a=Object.values(o).flatMap(r=>{let n=Et(r.match(/<h2>(.*?)<\/h2>/)?.[1]??"").
split(" ").map(Rr),i=e.match(new RegExp(`${n.join("\\p{L}{0,2} ")}\\p{L}{0,2}`,"iu"))?.[0];return i?[[i,r.replace(/>[^<]*/,()=>`>${zs(i)}`)]]:[]});return Object.fromEntries(a)}function xe({text:e,formulas:o,
terms:a={}}){if(!Object.keys({...o,...a}).length)return t(_,{children:e});let r=Et(e),n={...o,...r===e?a:Ss(r,a)},i=Object.keys(n).sort((l,c)=>c.length-l.length),s=i.length?r.split(new RegExp(`(${i.map(
Rr).join("|")})`)):[r];return t(_,{children:s.map((l,c)=>c%2?t("span",{dangerouslySetInnerHTML:{__html:n[l]??""}}):t("span",{translate:!1,children:l}))})}var fo=()=>matchMedia("(prefers-reduced-motion: reduce)").matches;function j(e,o,a){e&&!fo()&&e.animate(o,{fill:"backwards",easing:"ease",...a})}var Dt=[{scale:"0 1"},{scale:"1 1"}];function at(e,o){let[
a,r]=[e.getBoundingClientRect(),o.getBoundingClientRect()],n=e.currentCSSZoom??1,[i,s]=[r.x+r.width/2-a.x-a.width/2,r.y+r.height/2-a.y-a.height/2];return`${i/n}px ${s/n}px`}function yt(e,o){let[a,r]=[
q(null),q(e)];return R(()=>{if(e!==r.current&&a.current){for(let n of a.current.getAnimations({subtree:!0}))n.cancel();e===r.current+1&&o(a.current)}r.current=e}),a}function Dr(e,o,a){let r=e.y-o.height-8,n=e.x+(e.width-o.width)/2;return{x:Math.max(0,Math.min(n,a-o.width)),y:r>=0?r:e.y+e.height+8}}function E({kind:e,tip:o,part:a,...r}){return t("div",{class:e,role:"img","aria-label":o,"data-tip":o,"data-part":a||void 0,...r})}var Xt=e=>e.target.closest("[data-tip]");function Or({moment:e}){let o=q(
null),[[a,r],n]=C([null,""]),i=q(e);i.current=e,L(()=>{let l=o.current?.parentElement,c=new AbortController,p=(d,u)=>l?.addEventListener(d,m=>{let h=u(m);h!==void 0&&n([h,i.current])},c);return p("poi\
ntermove",d=>d.pointerType==="mouse"&&!o.current?.contains(d.target)?Xt(d):void 0),p("pointerleave",d=>d.pointerType==="mouse"?null:void 0),p("click",d=>Xt(d)?.matches("button:not([aria-disabled=true]\
)")?null:Xt(d)),p("focusin",d=>Xt(d)?.matches(":focus-visible")?Xt(d):void 0),p("focusout",()=>null),p("keydown",d=>d.key==="Escape"?null:void 0),()=>c.abort()},[]);let s=r===e&&a?.isConnected?a.dataset.
tip:void 0;return R(()=>{let[l,c]=[o.current,o.current?.parentElement];if(!s||!a||!l||!c)return;let[p,d]=[c.getBoundingClientRect(),a.getBoundingClientRect()],u=p.width/c.offsetWidth,m={x:(d.x-p.x)/u,
y:(d.y-p.y)/u,width:d.width/u,height:d.height/u},{x:h,y:b}=Dr(m,{width:l.offsetWidth,height:l.offsetHeight},c.offsetWidth);Object.assign(l.style,{left:`${h}px`,top:`${b}px`})}),t("div",{class:"to-bubb\
le",role:"tooltip",hidden:!s,ref:o,children:s})}var[jr,Cs,Ts]=[15,20,8],et=e=>`to-tint-${e==null?"none":e%Ts}`,_t=({source:e,target:o})=>`${e}-${o}`;function go({box:e,grow:o=0,kind:a}){let[r,n]=[e.width+2*o,e.height+2*o],i=Math.min(Cs+o,n/2);return t(
"rect",{class:a,x:e.x-r/2,y:e.y-n/2,width:r,height:n,rx:i})}function Bs({state:{box:e,lines:o,note:a}}){let r=a?[...o,a]:o,n=e.y+4.5-jr*(r.length-1)/2;return t(_,{children:[t(go,{kind:"to-halo",box:e,
grow:5}),t(go,{kind:"to-shape",box:e}),r.map((i,s)=>t("text",{class:s<o.length?"to-state-name":"to-state-note",x:e.x,y:n+s*jr,children:i}))]})}function As({arrow:e}){let{path:o,whole:a,width:r,ghost:n}=e;
return t(_,{children:[t("path",{class:"to-reach",d:a}),t("path",{class:"to-halo",d:a,style:{strokeWidth:Math.max(r,n)+7}}),n>0&&t(_,{children:[t("path",{class:v("to-ghost walls",n<r&&"overflowed"),d:o,
style:{strokeWidth:n+1.2}}),t("path",{class:"to-ghost",d:o,style:{strokeWidth:Math.max(0,n-.6)}})]}),t("path",{class:v("to-stroke",e.dashed&&"dashed"),d:o,style:{strokeWidth:r}}),r+n>0&&t("polygon",{class:v(
"to-head",!r&&"unused"),points:e.head})]})}function it({diagram:e,label:o,lit:a,fills:r,marked:n,chosen:i,onState:s,onArrow:l,children:c}){let{view:p,states:d,arrows:u}=e,[m,h]=C(""),[b,k]=[i?.join("-"),
n?.join("-")],x=d.flatMap((w,B)=>[...s?[`${B}`]:[],...l?u.filter(X=>X.source===B).map(_t):[]]),y=[m,b].find(w=>w&&x.includes(w))??x[0],P=(w,B,X)=>({role:"button",tabindex:w===y?0:-1,"aria-label":B,"ar\
ia-pressed":w===b,"data-stop":w,onClick:X,onKeyDown:W=>{let Q=Yt[W.key];if(!Q&&W.key!=="Enter"&&W.key!==" ")return;if(W.preventDefault(),W.stopPropagation(),!Q)return X();let St=x.at((x.indexOf(w)+Q)%
x.length)??w;h(St),W.currentTarget.closest("svg")?.querySelector(`[data-stop="${St}"]`)?.focus()}}),T=w=>{let B=_t(w)===b,X=i?.length&&!B&&`${w.source}`!==b;return v(et(w.colour),B&&"chosen",!!X&&"fad\
ed",_t(w)===k&&"marked")};return t("svg",{class:v("to-diagram",l&&"has-arrows"),viewBox:`${p.x-p.width/2} ${p.y-p.height/2} ${p.width} ${p.height}`,width:e.width,height:e.height,role:x.length?"group":
"img","aria-label":o,children:[u.map(w=>t("g",{class:`to-edge ${T(w)}`,"data-arrow":_t(w),...l&&P(_t(w),w.says,()=>l(w.source,w.target)),children:[t("title",{children:w.says}),t(As,{arrow:w})]},_t(w))),
u.filter(w=>w.label).map(w=>t("g",{class:`to-edge-label ${T(w)}`,"data-label":_t(w),...l&&{"aria-hidden":!0,onClick:()=>l(w.source,w.target)},children:[t(go,{kind:"to-shape",box:w.box}),t("text",{x:w.
box.x,y:w.box.y+4.5,children:w.label})]},`label ${_t(w)}`)),d.map((w,B)=>t("g",{class:v("to-state",et(w.colour),B===a&&"lit",`${B}`===b&&"chosen"),"data-state":B,style:{"--full":r?.[B]},...s&&P(`${B}`,
f("{name} {note}",{name:w.name,note:w.note}).trim(),()=>s(B)),children:[t("title",{children:w.name}),t(Bs,{state:w})]},`${B}`)),c]})}function ke({chain:e,children:o}){let{about:a,diagram:r,lit:n,marked:i,question:s,chance:l,before:c,share:p,state:d,grouping:u}=e,m=n==null?"":f(" You are at {text}.",{text:r.states[n]?.name});return t(
"div",{class:"to-chain-page",children:[a&&t("p",{class:"to-small",children:[t("strong",{children:"Exact, for this model:"})," ",a]}),l&&t(_,{children:[t("p",{class:"to-small",children:[s,": ",t("stron\
g",{class:"to-chance",children:l}),c&&f(", was {before}",{before:c})]}),t("div",{class:"to-meter","aria-hidden":"true",children:t("span",{style:{width:`${p*100}%`}})})]}),t(it,{diagram:r,label:f("The \
chain.{here}",{here:m}),lit:n,marked:i}),o,t("p",{class:"to-small",children:[d," ",u]})]})}function Mt({player:e,beside:o,children:a}){let{seat:r,name:n,plays:i,active:s,winner:l}=e;return t("div",{class:v(`to-player seat-${r}`,s&&"active",l&&"winner"),role:"group","aria-label":n,"data-seat":r,
"data-part":`seat-${r}`,children:[t("div",{class:"to-who",children:[t("div",{class:"to-who-name",children:[t(D,{seat:r}),t("strong",{children:n}),i&&t("small",{children:i})]}),o]}),a]})}function Es({scene:e}){
if(!e.log.length)return t("p",{class:"to-small",children:"Every move will be explained here."});let o=e.log.map(({seat:a,text:r},n)=>t("li",{class:a==null?"whole":`seat-${a%4}`,children:r},n));return t(
"ol",{class:"to-log","aria-label":"Moves, newest first",children:o.reverse()})}function st({scene:e,pages:o}){let a={Chain:e.chain&&t(ke,{chain:e.chain}),"Move log":t(Es,{scene:e}),...o},r=Object.keys(
a).filter(c=>a[c]),[n,i]=C({name:"",sawOdds:!1}),l=(o.Odds&&!n.sawOdds?"Odds":r.find(c=>c===n.name))??r[0]??"";return t("div",{class:"to-pages",children:[t("div",{class:"to-tabs",children:r.map(c=>t("\
button",{type:"button","aria-pressed":c===l,onClick:()=>i({name:c,sawOdds:!!o.Odds}),children:c},c))}),t("div",{class:"to-leaf",tabIndex:0,role:"group","aria-label":l,children:a[l]})]})}function gt({label:e,
kind:o,onEscape:a,children:r}){let n=q(null);return R(()=>{n.current?.closest("section")?.contains(document.activeElement)&&((n.current?.querySelector("[data-home]")??n.current)?.focus({preventScroll:!0}),
n.current?.scrollIntoView({block:"nearest"}))},[]),t("div",{class:"to-shade",children:t("div",{class:v("to-sheet",o),role:"dialog","aria-label":e,tabIndex:0,ref:n,onKeyDown:i=>i.key==="Escape"&&a?.(),
children:r})})}function Vr(e,o){let a=2*Math.ceil(Math.max(1,...e.flat())/2),r=Math.max(e.length-1,1);return{most:a,x:n=>o.left+n/r*(o.width-o.left-o.right),y:n=>o.top+(1-n/a)*(o.height-o.top-o.bottom)}}function Wr(e){
return e.map(([o,a],r)=>r?`H${o.toFixed(1)}V${a.toFixed(1)}`:`M${o} ${a}`).join("")}var Ls=1400,vo={width:420,height:190,left:30,right:14,top:14,bottom:36},Ir="ABCD";function $s({ending:{standings:e,points:o,measure:a},names:r}){let{x:n,y:i,most:s}=Vr(e,vo),l=e.length-1,c=G(", ",r.map(
(p,d)=>G(" ",[p,e[l]?.[d]])));return t("svg",{class:"to-standings",viewBox:`0 0 ${vo.width} ${vo.height}`,role:"img","aria-label":f("{measure}, move by move. At the end: {finals}.",{measure:a,finals:c}),
children:[[0,s/2,s].map(p=>t("g",{children:[t("path",{class:"rule",d:`M${n(0)} ${i(p)}H${n(l)}`}),t("text",{x:n(0)-6,y:i(p)+4,"text-anchor":"end",children:p})]})),t("text",{x:n(0),y:i(0)+20,children:"\
the deal"}),t("text",{x:n(l),y:i(0)+20,"text-anchor":"end",children:f("move {last}",{last:l})}),r.map((p,d)=>t("path",{class:`line seat-${d}`,d:Wr(e.map((u,m)=>[n(m),i(u[d]??0)+d*1.5]))})),o.map(({move:p,
seat:d},u)=>t("g",{class:`point seat-${d}`,transform:`translate(${n(p)} ${i(e[p]?.[d]??0)})`,children:[t("circle",{r:"10"}),t("text",{y:"4.5","text-anchor":"middle",children:Ir[u]})]}))]})}function Nr({
scene:e,send:o,ending:a,mascot:r,verdict:n,lookBack:i}){let s=d=>o({do:"replay",move:d}),l=a.standings.length-1,[c,p]=C(!1);return t(gt,{label:"The end of the game",kind:"to-end",onEscape:()=>s(l),children:[
t("div",{class:"to-banner",children:[t(M,{name:r}),t("div",{children:[t("p",{class:"to-title",children:a.title}),a.result&&t("p",{class:"to-result",children:["For the class tally: ",t("output",{"aria-\
live":"off",children:a.result})]})]})]}),t("ul",{class:"to-why",children:[a.why.map(d=>t("li",{children:d})),n&&t("li",{children:n})]}),i&&t("div",{class:"to-tabs",children:[t("button",{type:"button",
"aria-pressed":!c,onClick:()=>p(!1),children:"How it went"}),t("button",{type:"button","aria-pressed":c,onClick:()=>p(!0),children:"Luck or skill?"})]}),c&&i,a.measure&&!(c&&i)&&t("div",{class:"to-col\
umns",children:[t("div",{children:[t("p",{class:"to-small",children:t("strong",{children:a.measure})}),t($s,{ending:a,names:e.names})]}),t("div",{children:[t("p",{class:"to-row to-small",children:e.names.
map((d,u)=>t("span",{class:"to-who-name",children:[t(D,{seat:u}),d]}))}),a.points.length>0&&t("p",{class:"to-heading",children:"Turning points"}),a.points.map(({move:d,seat:u,text:m},h)=>t(g,{kind:"to\
-turning",onPress:$(()=>s(d)),children:[t("span",{class:`to-seat-mark seat-${u}`,children:Ir[h]}),t("span",{children:f("Move {move}: {text}",{move:d,text:m})})]}))]})]}),t("div",{class:"to-row to-answ\
ers",children:[t(g,{kind:"main",onPress:$(()=>o({do:"play_again"})),children:"Play again"}),t(g,{"data-home":!0,onPress:$(()=>s(0)),children:"Watch the replay"}),t(g,{onPress:$(()=>s(l)),children:"See\
 the table"})]})]})}function Gr({scene:e,send:o,last:a}){let{busy:r}=U().link,[n,i]=C(e.played===0),[s,l]=C(null),{played:c}=e;L(()=>{r||s===null||(s===c?l(null):o({do:"replay",move:s}))},[r,s,c,o]);let p=n&&
c<a;L(()=>{let h=p?setTimeout(()=>l(c+1),Ls):void 0;return()=>clearTimeout(h)},[p,c]);let d=h=>{i(!1),l(Math.max(0,Math.min(h,a)))},u=()=>{c===a&&l(0),i(!p)},m=s??c;return t("div",{class:"to-replay",role:"\
group","aria-label":"Replay",children:[t(g,{kind:"main","data-home":!0,onPress:u,children:p?"Pause":"Play"}),t(g,{off:m===0,onPress:()=>d(m-1),children:"Back"}),t("input",{type:"range","aria-label":"M\
ove",min:0,max:a,value:m,onInput:h=>d(h.currentTarget.valueAsNumber)}),t(g,{off:m===a,onPress:()=>d(m+1),children:"Next"}),t(g,{onPress:()=>o({do:"replay",move:null}),children:"The result"})]})}var bo=e=>e.closest("[data-arrows]");function Ur(e){return[...e?.querySelectorAll("button, [data-tip]")??[]].filter(a=>bo(a)===e)}function Zr(e){let[o,a]=[Yt[e.key],e.target],r=Ur(bo(a));return!o||!r.
length?!1:(r.at((r.indexOf(a)+o)%r.length)?.focus(),e.preventDefault(),!0)}function Kr(e){for(let o of e.querySelectorAll("[data-tip]"))bo(o)||(o.tabIndex=0);for(let o of e.querySelectorAll("[data-arr\
ows]")){let a=Ur(o),r=i=>a.find(s=>s.matches(i)),n=r(":focus")??r("[data-home]")??r("button[aria-disabled=false]")??a[0];for(let i of a)i.tabIndex=i===n?0:-1}}function Qr(e,o){try{let{sitters:a,variant:r,seed:n}=JSON.parse(e),i=({kind:l,name:c})=>typeof c=="string"&&o.kinds.some(p=>p.value===l);if(o.counts.includes(a.length)&&a.every(i)&&o.variants.some(l=>l.
value===r))return{sitters:a,variant:r,seed:String(n)}}catch{}return{sitters:o.sitters,variant:o.variant,seed:""}}function Yr(e,o,a){let r=(e.length>1?e.at(-1)?.kind:a.kinds[1]?.value)??"person",n=o===
1?e.map(i=>({...i,kind:"person"})):e;return Array.from({length:o},(i,s)=>n[s]??{kind:r,name:""})}function Fs({start:e,sitter:o,seat:a,shown:r,onChange:n}){let i=e.sitters[a],s=i?.kind===o.kind&&!i.name;return t("div",{class:"to-seat-row",children:[t(D,{seat:a}),t("input",{type:"text","aria-label":f(
"Name of player {number}",{number:a+1}),placeholder:s&&r||f("{which} {number}",{which:o.kind==="person"?"Player":"Computer",number:a+1}),maxLength:e.longest_name,autocomplete:"off",value:o.name,onInput:l=>n(
{...o,name:l.currentTarget.value})}),t("select",{"aria-label":f("Who plays seat {number}",{number:a+1}),value:o.kind,onChange:l=>n({...o,kind:l.currentTarget.value}),children:e.kinds.map(({value:l,label:c})=>t(
"option",{value:l,children:c}))})]})}function Jr({scene:e,send:o,start:a,cover:r}){let n=mt("start screen"),i=Qr(n.text,a),{sitters:s,variant:l,seed:c}=i,p=h=>n.write(JSON.stringify({...i,...h})),d=h=>$(
()=>o({do:"start",...i,guided:h})),u=()=>a.can_go_back&&o({do:"choose",on:!1}),m=e.played>0&&!e.ending&&s.length===a.sitters.length;return t(gt,{label:"New game",kind:"to-start",onEscape:u,children:[t(
"div",{class:"to-cover",children:[t("div",{class:"to-cover-art",children:r.art.map(h=>t(M,{name:h}))}),t("p",{class:"to-title",children:r.title}),t("p",{children:r.about})]}),t("div",{class:"to-column\
s",children:[t("div",{children:[t("div",{class:"to-row",role:"group","aria-label":"How many players",children:[t("span",{class:"to-heading",children:"Players"}),a.counts.map(h=>t(g,{kind:"to-count","a\
ria-label":h>1?f("{count} players",{count:h}):"1 player","aria-pressed":h===s.length,onPress:()=>p({sitters:Yr(s,h,a)}),children:h}))]}),s.map((h,b)=>t(Fs,{start:a,sitter:h,seat:b,shown:e.names[b],onChange:k=>p(
{sitters:s.map((x,y)=>y===b?k:x)})}))]}),t("div",{children:[t("form",{"aria-label":"Variant",children:a.variants.map(({value:h,label:b})=>t("label",{class:"to-variant",children:[t("input",{type:"radio",
name:"variant",checked:h===l,onChange:()=>p({variant:h})}),t("span",{children:[t("strong",{children:h})," ",t("small",{children:b})]})]}))}),t(F,{summary:"Choose the deal",children:t($t,{box:{text:c,longest:30,
write:h=>p({seed:h})},size:6,placeholder:"any",children:"Seed"})})]})]}),t("div",{class:"to-row to-answers",children:[t(g,{kind:"main","data-home":!0,onPress:d(!1),children:"Start the game"}),e.has_guide&&
t(g,{kind:"main",onPress:d(!0),children:"First time? Teach me as I play"}),m&&t(g,{onPress:()=>o({do:"reseat",sitters:s}),children:"Change seats only"}),a.can_go_back&&t(g,{onPress:u,children:"Back"})]})]})}function Hs({scene:e,send:o}){let a=q(null),r=async n=>{let[i]=n.files??[];i&&o({do:"open",file:await Kt(i,e.most_bytes)}),n.value=""};return t(_,{children:[t(g,{onPress:()=>o({do:"choose",on:!0}),children:"\
New game"}),t(g,{off:!e.can_undo,onPress:$(()=>o({do:"undo"})),children:"Undo"}),t(g,{onPress:$(()=>o({do:"save"})),children:"Save"}),t(g,{onPress:()=>a.current?.click(),children:"Open"}),t("input",{type:"\
file",accept:".json",hidden:!0,ref:a,onChange:n=>r(n.currentTarget)})]})}function Rs({scene:e,send:o,onHelp:a,children:r}){let n=e.seat==null;return t("div",{class:"to-tools",children:[n&&t(Hs,{scene:e,
send:o}),t(g,{onPress:a,children:"How to play"}),e.has_guide&&!e.guide&&!e.ending&&!e.start&&t(g,{onPress:()=>o({do:"teach",on:!0}),children:"Teach me"}),n&&r,e.odds_label&&t(ut,{label:e.odds_label,value:e.
odds_on,onChange:i=>o({do:"show_odds",on:i})})]})}function Ds({scene:e,send:o,guide:a,mascot:r}){let n=q(null),i=a.waits&&!e.moves.length?a.name:"";return L(()=>{let s=n.current?.closest("section");!i||
!s?.contains(document.activeElement)||s.querySelector(".to-sheet")||(n.current?.querySelector("button")?.focus({preventScroll:!0}),n.current?.scrollIntoView({block:"nearest"}))},[i]),t("div",{class:v(
"to-guide",!a.name&&"quiet"),role:"group","aria-label":"Guide",ref:n,children:[t(M,{name:r}),t("p",{"aria-live":"polite",children:[a.name&&t("strong",{children:[f("Rule {number}.",{number:a.number}),"\
 "]}),a.text]}),a.waits&&t(g,{kind:"main",onPress:$(()=>o({do:"got_it",name:a.name})),children:"Got it"}),t(g,{onPress:$(()=>o({do:"teach",on:!1})),children:"Stop the guide"})]})}function Os({scene:e,
send:o}){return t("div",{class:"to-copies",role:"group","aria-label":"Copies of this game",children:[t("p",{"aria-live":"polite",children:e.copies}),t(g,{onPress:$(()=>o({do:"switch_copy",moment:e.moment})),
children:"Switch to the other copy"})]})}function js({lines:e,onClose:o}){return t(gt,{label:"How to play",onEscape:o,children:[t("p",{class:"to-title",children:"How to play"}),t("ol",{children:e.map(
a=>t("li",{children:a}))}),t("p",{class:"to-small",children:"Point at any piece, or tap it, to read about it."}),t("div",{class:"to-row to-answers",children:t(g,{kind:"main","data-home":!0,onPress:o,children:"\
Back to the game"})})]})}function Vs(e,o){for(let a of e.querySelectorAll("[data-part], [data-pointed]"))a.toggleAttribute("data-pointed",o.some(r=>a.dataset.part?.split(" ").includes(r)))}function lt({
cover:e,kind:o,controls:a,sheet:r,verdict:n,lookBack:i,onKey:s,children:l,...c}){let{scene:p,send:d}=c,{moment:u,pace:m,start:h,ending:b,guide:k}=p,[x,y]=C(!1),[P,T]=[q(null),e.art[0]??""],w=x&&t(js,{
lines:p.help,onClose:()=>y(!1)})||h&&t(Jr,{...c,start:h,cover:e})||r||b&&!p.replaying&&t(Nr,{...c,ending:b,mascot:T,verdict:n,lookBack:i}),B=!!h;L(()=>y(I=>I&&!B),[B]);let X=p.opponent&&!x,W=p.seat!=null;
L(()=>{if(!X)return;let I=(W?setInterval:setTimeout)(()=>d({do:"opponent",moment:u}),m*1e3);return()=>clearTimeout(I)},[u,X,m,d,W]),R(()=>{P.current&&(Kr(P.current),Vs(P.current,k?.part.split(" ")??[]))});
let Q=I=>{!w&&!I.target.matches("input, select")&&!Zr(I)&&s?.(I)},St=h?"start":r?"sheet":b?"over":p.opponent?"opponent":"person",ot=t(Rs,{...c,onHelp:()=>y(!x),children:a});return t(z,{kind:`to-board ${o}`,
label:e.title,onKey:Q,"data-played":p.played,"data-state":St,children:[t("div",{class:v("to-frame",W&&"shared",W&&p.moves.length>0&&"my-turn"),children:[!W&&ot,p.copies&&!h&&t(Os,{...c}),t("div",{class:"\
to-top",children:[t("p",{class:"to-status",role:"status","aria-atomic":"true",children:[t("strong",{children:[p.turn!=null&&!h&&!b&&t(D,{seat:p.turn}),p.prompt," "]}),t("span",{class:k&&!h?"to-unseen":
"to-news",children:p.news})]}),b&&p.replaying&&!h&&t(Gr,{...c,last:b.standings.length-1}),W&&ot]}),k&&!h&&t(Ds,{...c,guide:k,mascot:T}),t(S,{}),t("div",{class:"to-stage",ref:P,children:[t("div",{class:"\
to-under",inert:!!w,children:l}),w]})]}),t(Or,{moment:u})]})}var te=e=>["concert","winter","party","contest"][e]??"";function vt({place:e}){return t(M,{name:["music","food","fun","strength"][e]??"",kind:"to-icon"})}function ee({card:e,part:o}){return t(E,{kind:v(
`to-lamb colour-${e.colour}`,o),tip:e.label,part:o,children:[t("div",{class:"to-band",children:e.name}),t("div",{class:"to-portrait",children:[t(M,{name:e.art}),t(M,{name:te(e.colour),kind:"to-corner"})]}),
t("div",{class:"to-traits",children:e.traits.map((a,r)=>a!==0&&t("span",{class:"to-trait",children:[t(vt,{place:r}),a]}))}),t("div",{class:"to-effect",children:e.effect})]})}function ye({steps:e,full:o,
coming:a}){return t("span",{class:"to-dots",children:Array.from({length:e},(r,n)=>t("span",{class:v("to-dot",n<o?"full":n<a&&"coming")}))})}function _e({card:e}){return t(E,{kind:`to-face-chip colour-${e.
colour}`,tip:e.label,children:t(M,{name:e.art})})}var Ws=[["lambs","Lambs played"],["events","Next event"]];function Xr({scene:{last:e,boards:o},send:a,graph:r}){let[n,i]=C(null),s=n&&r.behind[n[0]*o.length+n[1]],l=r.kind==="lambs"&&e?.played?o[e.board]?.
cards.at(-1):void 0,c=(p,d)=>i(n?.[0]===p&&n[1]===d?null:[p,d]);return t("div",{class:"to-growing",children:[t("div",{class:"to-row",children:Ws.map(([p,d])=>t(g,{"aria-pressed":p===r.kind,onPress:()=>a(
{do:"show_graph",kind:p}),children:d}))}),t(it,{diagram:r.diagram,label:"The graph of this game",chosen:n,marked:e&&l?[e.board,l.colour]:null,onArrow:c}),t("div",{"aria-live":"polite",children:[t("p",
{class:"to-small",children:s?.text??r.about}),s&&s.cards.length>0&&t("div",{class:"to-line","data-arrows":!0,children:s.cards.map(p=>t(_e,{card:p}))})]})]})}function wo(e,o,a,r=0){if(!e||!o)return;let n={translate:at(o,e),scale:a,zIndex:10};j(o,[n,{translate:"0 0",scale:1,zIndex:10}],{duration:550,delay:r})}function tn({last:e,viewer:o,pilgrim:a},r){if(!e)
return;let n=p=>r.querySelector(p),i=p=>[...r.querySelectorAll(p)],[s,l]=[`.corner-${e.board}`,`[data-seat="${e.seat}"]`];if(e.played){let p=o===e.seat;wo(n(p?".to-hand-cards > *":l),i(`${s} .to-lamb:\
not(.empty)`).pop(),p?1:.4);for(let d of p?i(".to-hand .to-lamb"):[])j(d,[{translate:"110% 0"},{translate:"0 0"}],{duration:400});return}let c=e.cards?i(`${l} .to-face-chip`).slice(-e.cards):[];for(let[
p,d]of c.entries())wo(n(s),d,3.5,p*140);e.ends_round&&wo(n(`.corner-${(a+3)%4} .to-event-top`),n(".to-pilgrim"),1,300)}function en({before:e,after:o}){return o===e?t("span",{children:e}):t("span",{children:[e," \u2192 ",t("strong",{class:"to-gain",children:o})]})}function on({board:e,preview:o,onClose:a,...r}){let{boards:n}=r.
scene;return t(gt,{label:f("Take {name}?",{name:e.name}),kind:"to-taking",onEscape:a,children:[t("p",{class:"to-title",children:f("Take {name}?",{name:e.name})}),t("div",{class:"to-offer",children:[e.
cards.map(i=>t(ee,{card:i})),t("div",{children:[!e.cards.length&&t("p",{children:"This board has no lambs."}),t("p",{class:"to-trait",children:[t(M,{name:"points",kind:"to-icon"}),"Your points: ",t(en,
{...o.points})]}),t("p",{class:"to-small",children:o.effects.join(" ")}),t("p",{class:"to-small",children:f("You rest until the next round. If {name} arrives before then, you count {edge} extra {trait\
}.",{name:e.name,edge:e.edge,trait:e.trait})})]})]}),t("div",{class:"to-forecast",children:[t("strong",{class:"to-heading",children:"Your line"}),t("strong",{class:"to-heading wide",children:"The even\
ts"}),n.map((i,s)=>{let[l,c]=[o.traits[s],o.events[s]];return!l||!c?null:t(_,{children:[t("span",{class:"to-trait",children:[t(vt,{place:s}),i.trait," ",t(en,{...l})]}),t("span",{class:`to-mini-event \
colour-${s}`,children:[i.name," ",t(ye,{steps:i.steps,full:c.before,coming:c.after})]}),t("span",{class:v("to-note",c.arrives&&"arrives"),children:c.note})]})})]}),t("div",{class:"to-row to-answers",children:[
t(g,{kind:"main","data-home":!0,off:!1,onPress:N(r,e.take),children:"Take it"}),t(g,{onPress:$(a),children:"Not yet"})]})]})}function an({scene:e,send:o,arrival:a}){let{board:r,stakes:n,rule:i,outcomes:s}=a,
[l,c]=[e.boards[r],e.arrivals_left],p=Math.max(1,...s.map(d=>d.total));return t(gt,{label:f("{name} arrives",{name:l?.name}),kind:`to-arrival colour-${r}`,children:[t("div",{class:"to-banner",children:[
t(M,{name:te(r)}),t("div",{children:[t("p",{class:"to-title",children:f("{name} arrives!",{name:l?.name})}),t("p",{children:i})]}),t("span",{class:"to-chip",children:[t(M,{name:"points"}),t("span",{children:[
"The chip is worth ",t("strong",{children:n})]})]})]}),s.map(({total:d,bonus:u,points:m,why:h},b)=>t("div",{class:"to-outcome",style:{"--order":b},children:[t("span",{class:"to-who-name",children:[t(D,
{seat:b}),t("strong",{children:e.names[b]})]}),t("div",{children:[t("div",{class:"to-total","aria-hidden":"true",children:[t("span",{style:{width:`${(d-u)/p*80}%`}}),u>0&&t("span",{class:"bonus",style:{
width:`${u/p*80}%`}}),t(vt,{place:r}),t("strong",{children:d})]}),t("p",{class:"to-small",children:[h,u>0&&f(" That counts {bonus} for taking this board.",{bonus:u})]})]}),t("strong",{class:v("to-paid",
m>0&&"up",m<0&&"down"),children:m>0?`+${m}`:m<0?`\u2212${-m}`:0})]},`${c} ${b}`)),t("div",{class:"to-row to-answers",children:t(g,{kind:"main","data-home":!0,off:!1,onPress:$(()=>o({do:"carry_on",left:c})),
children:c>1?"Next event":"Carry on"})})]})}var Is={title:"The event boards",about:"Gather a flock of talented lambs, and be ready when each event arrives.",art:["shepherd","singer","baker","juggler","knight","magician","explorer","drummer"]};function Ns({
scene:e,board:{name:o,steps:a,progress:r,coming:n},place:i}){let s=n>=a?f("It arrives this round{which}.",{which:i>=e.chips?", if a chip is left":""}):n>r?f("It will have {coming} after this round, or\
 more.",{coming:n}):"";return t("div",{class:"to-event-top",children:[t(E,{kind:"to-event-name",tip:f("{name}. Lambs of this colour bring it nearer when they are taken.",{name:o}),children:[t(M,{name:te(
i)}),t("strong",{children:o})]}),e.pilgrim===i&&t(E,{kind:"to-pilgrim",tip:f("The {pilgrim_name}. After each round he walks clockwise to the next board, and brings that event nearer.",{pilgrim_name:e.
pilgrim_name}),children:t(M,{name:"traveller"})}),t(E,{kind:"to-track",part:"tracks",tip:f("{name} has come {progress} of {steps} steps, and arrives when its track is full. {sure}",{name:o,progress:r,
steps:a,sure:s}),children:t(ye,{steps:a,full:r,coming:n})})]})}function Gs({onTake:e,...o}){let{scene:a,board:r,place:n}=o,{name:i,holder:s,edge:l,trait:c,cards:p}=r,d=a.moves.includes(r.play),u=r.play===
a.moves[0]||r.take===a.moves[0],m=p.length<r.places?f("Put your first lamb on {name}. Whoever takes the board gets it.",{name:i}):"This board is full.";return t("div",{class:v(`to-event colour-${n} co\
rner-${n}`,s!=null&&"taken"),role:"group","aria-label":f("{name} board",{name:i}),"data-part":`events board-${n}`,"data-arrows":!0,children:[t(Ns,{...o}),t(E,{kind:"to-rule",tip:f("When {name} arrives\
, everyone adds up the {trait} in their line. {rule} A chip says how many points.",{name:i,trait:c,rule:r.rule}),children:[t(vt,{place:n}),r.rule]}),t("div",{class:"to-places",children:[s==null&&Array.
from({length:r.places},(h,b)=>p[b]?t(ee,{card:p[b]}):t("div",{class:"to-lamb empty"})),s!=null&&t("p",{class:"to-taken",children:[t(D,{seat:s})," ",f("{text} took this board.",{text:a.names[s]})]}),t(
"div",{class:"to-event-moves",children:[s==null&&t(_,{children:[t(g,{kind:"main","aria-label":f("Play here: {name}",{name:i}),off:!d,"data-tip":m,"data-part":d?"plays":void 0,"data-home":u&&d?"":void 0,
onPress:N(o,r.play),children:"Play here"}),t(g,{"aria-label":f("Take {name}",{name:i}),off:!r.preview,"data-tip":r.preview?f("See what taking {name} would do: {summary}.",{name:i,summary:r.preview.summary}):
f("See what taking {name} would do.",{name:i}),"data-part":p.length?"takes":void 0,"data-home":u&&!d?"":void 0,onPress:$(e),children:"Take"})]}),t(E,{kind:"to-pawn",tip:f("The board's sheep. Whoever t\
akes this board counts {edge} extra {trait} if {name} arrives this round.",{edge:l,trait:c,name:i}),children:[t(M,{name:"sheep"}),"+",l,t(vt,{place:n})]})]})]})]})}function Us({scene:e,send:o}){let{may_look:a,
hand:r,viewer:n,moment:i,names:s}=e,l=Array.from({length:e.hand_size},()=>t("div",{class:"to-lamb back",children:t(M,{name:"lamb-back"})}));return t("div",{class:"to-hand",role:"group","aria-label":n==
null?"No hand is shown":f("The hand of {text}",{text:s[n]}),"data-arrows":!0,children:[t("div",{class:"to-hand-cards","data-part":"hand",children:[r?r.map((c,p)=>t(ee,{card:c,part:!p&&"next"})):a==null&&
l,r?.length===0&&t("p",{children:"Your hand is empty, so take a board."}),a!=null&&t(_,{children:[l.slice(0,2),t(g,{kind:"main","data-key":"look","data-home":!0,off:!1,onPress:$(()=>o({do:"look",moment:i})),
children:f("I am {text}: show my hand",{text:s[a]})})]})]}),t("div",{class:"to-supply","data-part":"supply",children:[n!=null&&t("strong",{class:"to-who-name",children:[t(D,{seat:n}),"Your hand"]}),t(
E,{kind:"to-count-of",tip:"In each round, everyone plays lambs until they have taken a board.",children:f("Round {round}",{round:e.round})}),t(E,{kind:"to-count-of",tip:"The deck fills the hands after\
 each round. When it cannot, the game ends.",children:f("{deck} in the deck",{deck:e.deck})}),t(E,{kind:"to-count-of",tip:"Each event turns over a chip, which says how many points it is worth. With th\
e last chip, the game ends.",children:f("{chips} chips left",{chips:e.chips})})]})]})}function Zs({scene:e,player:o}){let{name:a,score:r,totals:n,line:i,out:s}=o,l=t("div",{class:"to-totals",children:[
e.boards.map(({trait:c,name:p},d)=>t(E,{kind:"to-trait",tip:f("{name} has {text} {trait}, which counts in {event}.",{name:a,text:n[d],trait:c,event:p}),children:[t(vt,{place:d}),n[d]]})),t(E,{kind:v("\
to-cleric",s&&"out"),tip:f("The {cleric_name} of {name} {which}.",{cleric_name:e.cleric_name,name:a,which:s?"is leading the lambs home, so that player rests until the next round":"comes out when that \
player takes a board"}),children:[t(M,{name:"shepherd"}),s&&"rests"]})]});return t(Mt,{player:o,beside:l,children:[t(E,{kind:"to-score",tip:f("{name} has {score} points.",{name:a,score:r}),children:[t(
M,{name:"points"}),r]}),t("div",{class:"to-line",children:i.map(c=>t(_e,{card:c}))})]})}function Ks({boards:e}){return t("div",{class:"to-legend","data-part":"legend","data-arrows":!0,children:e.map(({
trait:o,name:a},r)=>t(E,{kind:"to-trait",tip:f("{trait} is a trait. It counts when {name} arrives.",{trait:o,name:a}),children:[t(vt,{place:r}),o]}))})}function Qs({odds:e}){return t(_,{children:[t(V,
{header:e.header,rows:e.rows}),t("p",{class:"to-small",children:e.note}),t(F,{summary:"Which cards are unseen?",children:t("p",{class:"to-small",children:e.why})})]})}function xo(e){let{scene:o}=e,a=yt(
o.played,l=>tn(o,l)),[r,n]=C(null),i=r?.moment===o.moment?o.boards[r.place]:void 0,s=o.arrival&&t(an,{...e,arrival:o.arrival})||i?.preview&&t(on,{...e,board:i,preview:i.preview,onClose:()=>n(null)});return t(
lt,{...e,cover:Is,kind:"to-event-boards",sheet:s,children:t("div",{class:"to-table",ref:a,children:[t("div",{class:"to-felt",children:[t("div",{class:"to-square",children:o.boards.map((l,c)=>t(Gs,{...e,
board:l,place:c,onTake:()=>n({place:c,moment:o.moment})}))}),t(Us,{...e})]}),t("div",{class:"to-side",children:[t(Ks,{boards:o.boards}),t("div",{class:"to-players","data-arrows":!0,children:o.players.
map(l=>t(Zs,{scene:o,player:l}))}),t(st,{scene:o,pages:{Graph:o.graph&&t(Xr,{...e,graph:o.graph}),Odds:o.odds&&t(Qs,{odds:o.odds})}})]})]})})}function dt(e,o,a){let r=2*Math.PI*e/o,n=i=>`${(50+a*i).toFixed(2)}%`;return{left:n(Math.sin(r)),top:n(-Math.cos(r))}}function rn(e,o){return Math.cos(2*Math.PI*e/o)<0}function nn(e,o,a,r){return Array.
from({length:2*o+1},(n,i)=>({...dt(e-o+i/2,a,r),marginTop:i%2?"-3%":"0"}))}var sn=130;function Ot({places:e,...o}){return t("div",{class:"to-meadow",role:"group",style:`--card:${Math.min(16.5,152/e)}cqw`,...o})}function jt({place:e,places:o,radius:a,tip:r}){return t(E,{kind:"\
to-placed to-martin",tip:r,style:dt(e,o,a),children:t(M,{name:"martin",kind:rn(e,o)&&"mirrored"})})}function Vt(e,o,a,r,n){return j(e,nn(o,a,r,n),{duration:a*sn,easing:"linear"}),a*sn}var ko=e=>e==="d\
og"?"Guff":e;function K({good:e,kind:o}){return t("span",{class:v("to-face",o),children:[t(M,{name:e}),t("span",{class:"to-name",children:ko(e)})]})}function Wt(){return t("span",{class:"to-back",children:t(
M,{name:"back"})})}function Me({hut:e}){return t(E,{kind:"to-hut",tip:e.label,children:[t("div",{class:"to-roof"}),t("div",{class:"to-walls",children:e.slots.map(({kind:o,held:a})=>t("div",{class:v("to-slot",a&&"held"),
"data-kind":o,children:[t(M,{name:o}),ko(o),a&&t("span",{class:"to-tick",children:"\u2713"})]}))})]})}function Pe({built:e,needed:o}){return t(E,{kind:"to-built",tip:f("{built} of {needed} huts built.",
{built:e,needed:o}),children:[Array.from({length:o},(a,r)=>t(M,{name:"hut",kind:r>=e&&"not-yet"})),`\xA0${e}/${o}`]})}var yo=19;function ln({last:e,martin:o,cards:a},r){let n=x=>r.querySelector(x),[i,s,l]=[n(`[data-place="${o}"]`),n(`[data-seat="${e?.seat}"]`),n(".to-stack")];if(!e||!i||!s||!l)return;let c=Vt(n(".to-\
martin"),o,e.step,a.length,yo);if(j(i.querySelector(".shown"),Dt,{delay:c,duration:200}),!e.refill)return;let p={opacity:1,translate:"0 0",scale:"1 1"},d={opacity:.4,translate:at(i,s),scale:"0.6 0.6"},
u={...p,translate:at(i,l),scale:"0.78 0.78"},m={...p,scale:"0 1"},h=[m,{...p,offset:.2},{...p,offset:.6},d],b=[u,{...p,offset:.4},{...p,offset:.8},m];j(n(".passing.taken"),h,{delay:c,duration:900,easing:"\
linear"}),j(n(".passing.refill"),b,{delay:c+700,duration:800,easing:"linear"});let k=e.built?[...s.querySelectorAll(".to-built .to-art:not(.not-yet)")].pop():s.querySelector(e.card==="dog"?".to-dogs":
`[data-kind="${e.card}"] .to-tick`);j(k,[{scale:0},{scale:1.4},{scale:1}],{delay:c+800,duration:300})}function _o({scene:{answer:e,names:o}}){let a=e?.bar;return t("div",{class:v("to-win",a?.kind,o.length===2&&"duel"),role:"group","aria-label":"Who will win?",children:[t("p",{children:[t("strong",{children:"\
Who will win?"})," ",a?t(_,{children:[t("span",{class:"to-win-kind",children:a.label})," ",a.basis]}):"Working it out\u2026"]}),t("div",{class:"to-win-track","aria-hidden":"true",children:o.map((r,n)=>t(
"span",{class:`seat-${n}`,style:{width:`${a?.shares[n]?.low??0}%`}}))}),t("div",{class:"to-win-shares",children:[o.map((r,n)=>t("span",{class:"to-who-name",children:[t(D,{seat:n}),t("span",{class:"to-\
unseen",children:[r,": "]}),t("strong",{children:a?.shares[n]?.text??"\u2026"})]})),t("small",{children:a?.rest})]})]})}function Ys({pulls:e,names:o}){return t("div",{class:"to-tug","aria-hidden":"tru\
e",children:[o.map((a,r)=>t("span",{class:"to-who-name",children:[t(D,{seat:r})," ",f("{name} wins",{name:a})]})),t("div",{class:"to-tug-rope",children:[t("small",{style:{right:`${e[0]?.start}%`},children:"\
start"}),e.map(({name:a,start:r,end:n})=>t("p",{class:v(`seat-${n>=r?0:1}`,r+n>100&&"on-the-left"),style:{"--from":`${Math.min(r,n)}%`,"--size":`${Math.abs(n-r)}%`},children:[t("i",{}),t("b",{children:a})]}))]})]})}
function qe({scene:e,send:o}){let a=e.answer?.luck;return a?t("div",{class:"to-luck",children:[t("div",{children:[t("p",{children:t("strong",{children:a.verdict})}),t(Ys,{pulls:a.pulls,names:e.names}),
t(F,{summary:"The numbers",children:[t(V,{header:a.header,rows:a.rows}),t("p",{children:a.about})]})]}),t("div",{children:[t("p",{children:t("strong",{children:a.costly.length?"The moves that cost mos\
t":"No move clearly cost anything."})}),a.costly.map(({move:r,seat:n,text:i,detail:s})=>t(g,{kind:"to-turning",onPress:$(()=>o({do:"replay",move:r-1})),children:[t(D,{seat:n}),t("span",{children:[i," ",
t("small",{children:s})]})]}))]})]}):t("p",{class:"to-luck",children:e.problem||"Weighing luck against skill\u2026"})}var Js=[1,2,3,4,5,6,7,8,9,10];function dn({scene:e,send:o,odds:a}){let{within:r,strategy:n}=a,i=a.chances.map((s,l)=>[l+1,s,e.answer?.hut?.[l]??"\u2026"]);return t(_,{children:[t(V,{header:["Move","A \
card now",a.hut_heading],rows:i}),t("div",{class:"to-row to-small",children:[t(Z,{label:"Turns ahead",options:Js,value:r,onChange:s=>o({do:"look_ahead",within:s,strategy:n})}),t(Z,{label:"Then play",options:a.
strategies,value:n,onChange:s=>o({do:"look_ahead",within:r,strategy:s})})]}),t("p",{class:"to-small",children:a.basis}),e.problem&&t("p",{class:"to-error",children:e.problem}),t(F,{summary:"Why?",children:a.
why.map(s=>t("p",{class:"to-small",children:s}))})]})}function cn({scene:e}){let o=q(e.answer?.gap);if(o.current=e.answer?.gap??o.current,!o.current||e.ending)return null;let{rows:a,reasons:r}=o.current;
return t(F,{summary:"Why are my own odds different?",children:[t(V,{header:["The hut within five turns","Exact"],rows:e.answer?a:a.map(([n])=>[n,"\u2026"])}),e.answer&&r.map(n=>t("p",{children:n}))]})}
function pn(e){let{scene:o}=e,a=o.answer?.review;return a?t(_,{children:[o.names.length===2&&t(qe,{...e}),t("p",{children:a.summary}),t("p",{class:"to-small",children:a.about}),t(V,{header:a.header,rows:a.
rows})]}):t("p",{class:"to-small",children:o.problem||"Looking back over every move\u2026"})}function hn({scene:{question:e,slices:o},send:a}){L(()=>{e&&a({do:"work_out",question:e})},[e,o,a])}var Xs=37.5,tl={title:"The goods circle",about:"Walk the mammoth, flip a card, and remember what you saw. Three goods build a hut.",art:["martin","berry","fish","hut","pot","arrowhead","dog"]};function el({
card:e,place:o,...a}){let{cards:r,martin:n,moves:i,last:s}=a.scene,l=e.steps.find(c=>i.includes(c));return t("button",{type:"button",class:v("to-card to-placed",l!==void 0&&"reachable"),style:dt(o,r.length,
Xs),"aria-disabled":!l,"data-place":o,"data-tip":e.tip,"data-part":v("cards",l!==void 0&&"reach",o===n&&"martin-card"),"data-home":l===1?"":void 0,onClick:N(a,l),children:[t("span",{class:"to-unseen",
children:e.label}),t("span",{"aria-hidden":"true",children:[t(Wt,{}),e.remembered&&t(K,{good:e.remembered,kind:"remembered"}),e.shown&&t(K,{good:e.shown,kind:"shown"}),t("span",{class:"to-letter",children:e.
letter}),l&&t("span",{class:"to-badge",children:e.steps.join(",")}),l&&e.chance&&t("span",{class:"to-tag",children:e.chance}),o===n&&s?.refill&&t(_,{children:[t(K,{good:s.refill,kind:"passing refill"}),
t(K,{good:s.card,kind:"passing taken"})]})]})]})}function ol({player:e}){let o=e.dogs>0&&t(E,{kind:"to-dogs",tip:"Guff the dog counts as any one good.",children:[t(M,{name:"dog"}),"Guff",e.dogs>1&&` \xD7\
 ${e.dogs}`]}),a=t("div",{class:"to-row",children:[t(Pe,{built:e.built,needed:e.to_build}),o]});return t(Mt,{player:e,beside:a,children:t(Me,{hut:e.hut})})}function al(e){let{steps:o,hint:a,moves:r}=e.
scene;return t("div",{class:"to-row to-steps",role:"group","aria-label":"Moves","data-arrows":!0,children:["Move Martin",o.map(n=>t(g,{kind:v("main to-step",a.includes(n)&&"hinted"),"aria-label":f("Mo\
ve Martin {step}",{step:n}),off:!r.includes(n),onPress:N(e,n),children:n}))]})}function Mo(e){let{scene:o,send:a}=e,r=yt(o.played,s=>ln(o,s));hn(e);let n=t(g,{off:!o.moves.length||!!o.start,onPress:()=>a(
{do:"hint"}),children:"Hint"}),i={Chain:o.chain&&t(ke,{chain:o.chain,children:t(cn,{...e})}),Odds:o.odds&&t(dn,{...e,odds:o.odds}),"Who will win?":o.odds&&o.names.length>2&&t(_o,{...e}),Review:o.ending&&
o.question&&t(pn,{...e})};return t(lt,{...e,cover:tl,kind:"to-goods-circle",controls:n,verdict:o.answer?.review?.summary,lookBack:o.question&&o.names.length===2&&t(qe,{...e}),onKey:s=>N(e,Number(s.key))(
s),children:t("div",{class:"to-table",ref:r,children:[t(Ot,{places:o.cards.length,"aria-label":"The circle of cards, clockwise","data-arrows":!0,children:[o.cards.map((s,l)=>t(el,{...e,card:s,place:l},
s.letter)),t(E,{kind:"to-card to-stack to-placed",tip:o.stack_label,part:"stack",style:dt(0,1,0),children:[t(K,{good:o.stack}),t("span",{class:"to-tag",children:"stack"})]}),t(jt,{place:o.martin,places:o.
cards.length,radius:yo,tip:"Martin the mammoth. Everyone moves him, clockwise, and turns over the card where he stops."})]}),t("div",{class:"to-side",children:[!o.ending&&t(al,{...e}),o.odds&&o.names.
length===2&&t(_o,{...e}),t("div",{class:v("to-players",o.players.length>2&&"crowded"),"data-arrows":!0,children:o.players.map(s=>t(ol,{player:s}))}),t(st,{scene:o,pages:i})]})]})})}function rl({scene:e}){return e.hints.length?t("table",{class:"to-model-hints",children:[t("thead",{children:t("tr",{children:[t("th",{scope:"col",children:"Move"}),t("th",{scope:"col",children:e.hint_measure}),
t("th",{scope:"col",children:"Verdict"})]})}),t("tbody",{children:e.hints.map(({move:o,value:a,verdict:r})=>t("tr",{class:r.startsWith("best")?"best":void 0,children:[t("th",{scope:"row",children:o}),
t("td",{children:a}),t("td",{children:r})]}))})]}):e.hint_problem?t("p",{class:"to-small",children:e.hint_problem}):null}function Po(e){let{scene:o}=e,a={title:o.title,about:"Choose who plays.",art:["\
die"]};return t(lt,{...e,cover:a,kind:"to-model",children:t("div",{class:"to-table",children:[t(we,{scene:o.tabletop,play:r=>N(e,r),children:o.cover&&t(g,{kind:"main",off:!1,onPress:()=>e.send({do:"lo\
ok",moment:o.moment}),children:o.cover})}),t("div",{class:"to-side",children:[t("p",{class:"to-heading",children:o.title}),t("div",{class:"to-players",children:o.players.map(r=>t(Mt,{player:r,children:null}))}),
t(rl,{scene:o}),o.guesses.map(r=>t("p",{class:"to-small",children:r})),t(st,{scene:o,pages:{}})]})]})})}var nl={title:"The board",about:"Choose who plays.",art:["points"]};function qo(e){let{scene:o}=e;return t(lt,{...e,cover:nl,kind:"to-plain",children:t("div",{class:"to-table",children:[t("div",{class:"\
to-side",children:[t("pre",{children:o.text}),t("div",{class:"to-row","data-arrows":!0,children:o.moves.map(a=>t(g,{kind:"main",off:!1,onPress:N(e,a),children:a}))})]}),t("div",{class:"to-side",children:t(
st,{scene:o,pages:{}})})]})})}var il={title:"The village",about:"Turn over forest tokens to walk round the village. Collect goods, and build your huts.",art:["dog","tree","tooth","hut","berry","post","martin"]},zo=39.5,sl={"constr\
uction site":"hut","trading post":"post"},ll={"construction site":"build","trading post":"trade"},un=({name:e})=>t(M,{name:sl[e]??e});function dl({token:e,...o}){let{moves:a,tokens:r,last:n}=o.scene,i=a.
includes(e.move),s=n?.swap.includes(r.indexOf(e)+1),l=e.up?"It stays up until someone visits the construction site.":"It hides a number to walk, or a space to go to.";return t("button",{type:"button",
class:v("to-token",e.up?"up":e.face&&"remembered",i&&"reachable",s&&"swapped"),"aria-disabled":!i,"data-key":e.move,"data-tip":G(". ",[e.label,l]),"data-part":n?.move===e.move?"last-token":void 0,"dat\
a-home":e.move===a[0]?"":void 0,onClick:N(o,e.move),children:[t("span",{class:"to-unseen",children:e.label}),t("span",{class:"to-token-face","aria-hidden":"true",children:[" ",e.face&&/\d/.test(e.face)?
t("strong",{children:e.face}):t(un,{name:e.face??"tree"}),t("span",{class:"to-token-letter",children:e.letter})]})]})}function cl({choice:e,...o}){let{move:a,label:r,verb:n,art:i,card:s}=e,l=i.map(c=>t(
M,{name:c,kind:s&&"as-card"}));return t(g,{kind:i.length>0&&"main",off:!1,"data-key":a,"data-home":a===o.scene.moves[0]?"":void 0,onPress:N(o,a),children:[t("span",{class:"to-unseen",children:r}),t("s\
pan",{class:"to-choice-face","aria-hidden":"true",children:n==="trade"?["Give",l[0],"for",l[1]]:n==="build"?["Build",...l]:[...l,r]})]})}function pl(e){let{spaces:o,tokens:a,martin:r,players:n,odds:i,
choices:s,moves:l}=e.scene,c=s.length>0&&l.length>0,p=d=>dt(d,o.length,zo);return t(Ot,{places:o.length,"aria-label":"The ring of spaces, clockwise","data-arrows":!0,children:[t("div",{class:"to-fores\
t",role:"group","aria-label":"Forest tokens","data-part":"forest","data-arrows":!0,inert:c,children:a.map(d=>t(dl,{...e,token:d},d.move))}),c&&t("div",{class:v("to-choices",s.length>7&&"many"),role:"g\
roup","aria-label":"Choices","data-part":"choices","data-arrows":!0,children:s.map(d=>t(cl,{...e,choice:d},d.move))}),o.map((d,u)=>t(E,{kind:"to-space to-placed",part:"spaces",tip:d.label+(i?f(" Chanc\
e {text}.",{text:i.spaces[u]}):""),style:p(u),children:[t(un,{name:d.name}),t("span",{class:"to-name",children:ll[d.name]??d.name}),t("span",{class:"to-stock",children:d.empty?"none left":d.stock.map(
m=>t(M,{name:m}))}),i&&t("span",{class:"to-tag",children:i.spaces[u]})]})),r!=null&&t(jt,{place:r,places:o.length,radius:zo,tip:"Martin the mammoth. Land on his space, and you may ride with him to any\
 goods space."}),n.map(({seat:d,name:u,space:m})=>t(E,{kind:`to-figure to-placed seat-${d}`,tip:f("The figure of {name}.",{name:u}),style:p(m),children:t("span",{children:d+1})}))]})}function hl({player:e}){
let{items:o,cards:a}=e;return t(Mt,{player:e,beside:t(Pe,{built:e.built,needed:e.to_build}),children:t(E,{kind:"to-things",tip:G("",[e.label,"."]),children:[o.map(r=>t(M,{name:r,kind:`holds-${r}`})),a.
map(r=>t(M,{name:r,kind:"as-card"})),!o.length&&!a.length&&"no goods"]})})}function ul({odds:e,deck:o}){return t("div",{class:"to-small",children:[e.facts.map(a=>t("p",{children:a})),o>0&&t("p",{children:f(
"The deck has {deck} cards.",{deck:o})}),t(F,{summary:"Why?",children:e.why.map(a=>t("p",{children:a}))})]})}function ml({last:e,players:o,spaces:a},r){if(!e)return;let n=u=>r.querySelector(u),i=u=>Vt(
n(u),o[e.seat]?.space??0,e.steps,a.length,zo),s=i(`.to-figure.seat-${e.seat}`),[l,c]=[r.querySelectorAll(".to-space")[o[e.seat]?.space??0],e.gained&&n(`[data-seat="${e.seat}"] .holds-${e.gained}`)];if(l&&
c){let u={translate:at(c,l),scale:1.5,position:"relative",zIndex:10};j(c,[{...u,opacity:0},{...u,opacity:1,offset:.1},{translate:"0 0",scale:1}],{delay:s,duration:700})}e.move.startsWith("ride")&&i(".\
to-martin"),j(n(`.to-token[data-key="${e.move}"]`),Dt,{duration:200});let[p,d]=e.swap.map(u=>n(`[data-key="turn ${u}"]`));if(!(!p||!d))for(let[u,m]of[[p,at(p,d)],[d,at(d,p)]])j(u,[{translate:m,zIndex:5},
{translate:"0 0",zIndex:5}],{delay:s+300,duration:900})}function So(e){let{scene:o}=e,a=yt(o.played,r=>ml(o,r));return t(lt,{...e,cover:il,kind:"to-village",children:t("div",{class:"to-table",ref:a,children:[
t(pl,{...e}),t("div",{class:"to-side",children:[t("div",{class:"to-huts",role:"group","aria-label":"Huts to build","data-part":"huts","data-arrows":!0,children:o.huts.map(r=>t(Me,{hut:r}))}),t("div",{
class:v("to-players",o.players.length>2&&"crowded"),"data-arrows":!0,children:o.players.map(r=>t(hl,{player:r}))}),t(st,{scene:o,pages:{Odds:o.odds&&t(ul,{odds:o.odds,deck:o.deck})}})]})]})})}function ze({heights:e,lit:o,curve:a,axis:r,about:n}){let i=Math.max(...e,...a)||1,s=[1,2,5,10,20].find(c=>e.length<=11*c)??50,l=a.map((c,p)=>`${p/(a.length-1)},${1-c/i}`);return t("div",{class:"to-li\
t-bars",role:"img","aria-label":n,children:[t("div",{children:[e.map((c,p)=>t("span",{class:v(o[p]&&"lit"),style:{height:`${100*c/i}%`},children:p%s===0&&t("small",{children:p})})),t("svg",{viewBox:"0\
 0 1 1",preserveAspectRatio:"none","aria-hidden":"true",children:t("polyline",{points:l.join(" ")})})]}),r]})}function Co({scene:e,send:o}){return t(z,{kind:"to-panel to-bell",label:"More and more flips",children:[t("div",{class:"to-row",children:e.sizes.map(a=>t(g,{kind:a===e.flips&&"main","aria-pressed":a===
e.flips,onPress:()=>o({do:"choose",flips:a}),children:f("{flips} flips",{flips:a})}))}),t(S,{}),t(ze,{...e.chart}),t("p",{role:"status",children:e.news})]})}function To({scene:e,send:o}){return t(z,{kind:"to-panel to-habits",label:"Habits to try",children:[t("p",{children:t("b",{children:e.heading})}),e.bars.map(({name:a,size:r,text:n})=>t("div",{class:"t\
o-habit",children:[t(g,{kind:"main",onPress:()=>o({do:"play",name:a}),children:a}),t("span",{role:"status",children:[t("i",{style:{width:`${75*r}%`}})," ",n]})]})),t(S,{})]})}var mn=e=>e<0?`\u2212${-e}`:e?`+${e}`:"0";function Bo({scene:e,send:o}){let a=r=>o({do:"play",played:e.played,raises:r});return t(z,{kind:"to-panel to-bluff",label:"A game of bluff",children:[t("div",
{class:"to-bluff-rival",children:[t(M,{name:"shepherd"}),t("p",{children:[t("b",{children:"Your rival:"})," ",e.thought]})]}),t("div",{class:"to-spread",children:[t("span",{class:"to-card",children:t(
K,{good:e.lamb})},e.played),t("div",{children:[t("p",{"aria-live":"polite",children:[t("b",{children:f("Round {number}: you have the {lamb}.",{number:e.played+1,lamb:e.lamb})})," ",e.worth]}),t("div",
{class:"to-row",children:[t(g,{kind:"main",onPress:()=>a(!0),children:"Raise"}),t(g,{kind:"main",onPress:()=>a(!1),children:"Give up"})]})]})]}),t("p",{role:"status",class:"to-game-news",children:[e.news,
" ",t("b",{children:f("Your tokens: {signed}.",{signed:mn(e.total)})})]}),t(S,{}),t("div",{class:"to-row",children:[t(g,{onPress:()=>o({do:"clear"}),children:"Start again"}),e.past.map(({lamb:r,text:n,
gain:i})=>t("span",{class:`to-bluff-past ${i>0?"won":"lost"}`,role:"img","aria-label":n,children:[t(M,{name:r})," ",mn(i)]}))]})]})}function fl({card:{letter:e,face:o,hit:a},onFlip:r}){let n=q(null);return R(()=>{o&&j(n.current,Dt,{duration:200})},[o]),t("button",{type:"button",class:"to-card",ref:n,onClick:i=>i.detail<2&&r(),children:[
t("span",{class:"to-unseen",children:f("Card {letter}, {which}",{letter:e,which:o?"":"face down"})}),o?t(K,{good:o,kind:a&&"hit"}):t(Wt,{}),o&&t("span",{class:"to-tag",children:a?"\u2713 hit":"\u2717 miss"})]})}
function Ao({scene:e,send:o}){return t(z,{kind:"to-flips",label:"Cards to flip",children:[t("p",{role:"status",children:[f("You want: {wanted}.",{wanted:e.wanted})," ",t("strong",{children:e.news})]}),
t(S,{}),t("div",{class:"to-spread",children:e.cards.map((a,r)=>t(fl,{card:a,onFlip:()=>o({do:"flip",place:r})},a.letter))}),t("div",{class:"to-row",children:[t(g,{onPress:()=>o({do:"clear"}),children:"\
Start again"}),t("strong",{children:e.count}),e.tries.map(a=>t("span",{class:"to-try",children:a.map(r=>r?"\u2713":"\u2717").join("")}))]})]})}function Se({children:e}){return t("div",{class:"to-bench",children:e})}function Ce(e){let[o,a]=[q(null),q(e)];return L(()=>{let r=o.current?.closest("section")?.matches(":focus-within, :hover");e!==a.
current&&r&&o.current?.scrollIntoView({block:"nearest",behavior:fo()?"auto":"smooth"}),a.current=e},[e]),o}var gl={ArrowUp:[-1,0],ArrowDown:[1,0],ArrowLeft:[0,-1],ArrowRight:[0,1]};function rt({name:e,colour:o}){return t("span",{class:`to-state-tag ${et(o)}`,title:e,children:e})}function Te({caption:e,names:o,
cell:a,chosen:r,lit:n,onChoose:i}){let[s,l]=C([0,0]),c=(u=0)=>Math.max(0,Math.min(u,o.length-1)),p=(u,m,h)=>{let b=gl[u.key];if(!b)return;u.preventDefault(),u.currentTarget.closest("table")?.querySelectorAll(
"button")?.[c(m+b[0])*o.length+c(h+b[1])]?.focus()},d=(u,m)=>{let{shows:h,says:b,isEmpty:k}=a(u,m);return t("button",{type:"button",class:v(k&&"empty"),tabIndex:u===c(s[0])&&m===c(s[1])?0:-1,"aria-lab\
el":f("{text} to {text2}: {says}",{text:o[u],text2:o[m],says:b}),"aria-pressed":u===r?.[0]&&m===r[1],onFocus:()=>l([u,m]),onKeyDown:x=>p(x,u,m),onClick:()=>i(u,m),children:h})};return t("div",{class:v(
"to-matrix",o.length>7&&"crowded"),children:t("table",{children:[t("caption",{children:e}),t("thead",{children:t("tr",{children:[t("th",{scope:"col",children:"from\xA0\u2193 to\xA0\u2192"}),o.map((u,m)=>t(
"th",{scope:"col",children:t(rt,{name:u,colour:m})}))]})}),t("tbody",{children:o.map((u,m)=>t("tr",{class:v(et(m),m===n&&"lit"),children:[t("th",{scope:"row",children:t(rt,{name:u,colour:m})}),o.map((h,b)=>t(
"td",{children:d(m,b)}))]}))})]})})}function vl(e){let o=Math.max(...e.flatMap(a=>[a.seen,a.exact]));return e.length>5&&[.25,.5].find(a=>o<=a)||1}function bl({bar:e,full:o}){return e?t(_,{children:[t("td",{class:"to-chain-seen",children:t(
"div",{children:[t("span",{class:"to-chain-track",children:[t("span",{class:"to-chain-fill",style:{width:`${e.seen/o*100}%`}}),t("span",{class:"to-chain-pin",style:{left:`${e.exact/o*100}%`}})]}),t("s\
pan",{children:e.seen_text})]})}),t("td",{class:"to-chain-exact",children:[e.exact_text," ",t("small",{children:e.fraction})]})]}):null}function fn({scene:e}){let o=e.walkers===1,a=[{part:"now",title:o?
"Where it is now":"Where they are now",names:[o?"walker":"walkers","chance"],bars:e.now},{part:"visits",title:"Share of visits",names:["so far","long run"],bars:e.visits}].filter(({part:r})=>e.shows.includes(
r)).map(r=>({...r,full:vl(r.bars)}));return a.length?t("table",{class:"to-chain-bars","aria-label":"The walkers beside the exact values, rounded",children:[t("thead",{children:[t("tr",{children:[t("td",
{rowSpan:2,class:"to-chain-who"}),a.map(({title:r})=>t("th",{scope:"colgroup",colSpan:2,children:r}))]}),t("tr",{children:a.map(({names:r})=>t(_,{children:[t("th",{scope:"col",children:r[0]}),t("th",{
scope:"col",class:"to-chain-exact",children:r[1]})]}))})]}),t("tbody",{children:e.names.map((r,n)=>t("tr",{class:et(n),children:[t("th",{scope:"row",class:"to-chain-who",children:t(rt,{name:r,colour:n})}),
a.map(({bars:i,full:s})=>t(bl,{bar:i[n],full:s}))]}))}),t("tfoot",{children:[t("tr",{hidden:e.names.length<=5,children:[t("td",{class:"to-chain-who"}),a.map(({full:r})=>t("td",{colSpan:2,children:r<1&&
f("A full bar is {number}%.",{number:r*100})}))]}),t("tr",{children:[t("td",{class:"to-chain-who"}),t("td",{colSpan:2*a.length,children:"Pins are calculated. Percentages are rounded."})]})]})]}):null}function gn(e){return o=>{o.preventDefault(),e()}}function wl({arrow:e,change:o}){let{link:a,redraw:r}=U(),n=q(null);return n.current?.isSent&&!a.busy&&(n.current=null),L(()=>{!n.current||n.current.isSent||
a.busy||(n.current.isSent=!0,o(`${n.current.percent}/100`))}),t("input",{type:"range","aria-label":"Chance","aria-valuetext":e.text,step:5,value:n.current?.percent??e.chance*100,onInput:i=>{n.current=
{percent:i.currentTarget.valueAsNumber,isSent:!1},r()}})}function vn({scene:e,send:o,arrow:a}){let{source:r,target:n}=a,[i,s]=C(null),l=p=>{s(null),o({do:"change",source:r,target:n,chance:p})},c=()=>i!==
null&&l(i);return t("form",{class:"to-bench-card chosen","aria-label":"Change the arrow",onSubmit:gn(c),children:[t("div",{class:"to-row",children:[t("span",{children:[t(rt,{name:e.names[r],colour:r}),
" \u2192"," ",t(rt,{name:e.names[n],colour:n})]}),t("input",{type:"text","aria-label":"Chance, such as 1/4 or 25%",size:5,maxLength:20,autocomplete:"off",value:i??a.text,onFocus:p=>p.currentTarget.select(),
onInput:p=>s(p.currentTarget.value),onBlur:c}),t(wl,{arrow:a,change:l}),t(g,{onPress:()=>o({do:"close"}),children:"Done"})]}),t("div",{class:"to-chain-row",role:"img","aria-label":a.total,children:a.row.
map((p,d)=>t("span",{class:v(et(d),d===n&&"chosen"),style:{width:`${p*100}%`},children:p>=.15&&e.matrix[r]?.[d]}))}),t("p",{class:"to-small",children:f("A row adds up to 1. {rule} A change restarts th\
e walk.",{rule:a.rule})})]})}function bn({scene:e,send:o}){let a=mt("name"),r=()=>o({do:"add",name:a.text});return t("form",{class:"to-bench-card","aria-label":"Change the chain",onSubmit:gn(r),children:[
t("strong",{children:"Change the chain"}),t("p",{class:"to-small",children:"Choose an arrow, or a number in the matrix. Choose a 0 to make a new arrow."}),t("div",{class:"to-row",children:[e.can_add&&
t(_,{children:[t($t,{box:a,size:9,placeholder:"Name",children:t("span",{class:"to-unseen",children:"Name of a new state"})}),t(g,{onPress:r,children:"Add a state"})]}),t(g,{off:!e.is_changed,onPress:()=>o(
{do:"clear"}),children:"Undo all"})]})]})}var[xl,kl,yl]=[750,45,230],_l=[[1,"1 walker"],[1e3,"1,000 walkers"]];function Ml({scene:e}){let o=e.walkers===1,a=e.moves.flatMap(([r,n,i=0])=>{let s=e.diagram.arrows.find(c=>c.source===r&&c.target===
n),l=o?1:Math.ceil(i/e.walkers*kl);return Array.from({length:l},(c,p)=>t("circle",{r:o?8:4,style:{offsetPath:`path("${s?.whole}")`,animationDelay:`${p/l*yl}ms`}}))});return t("g",{class:"to-chain-dots",
children:a},e.steps)}function Pl({scene:e,send:o}){let{link:a}=U(),[r,n]=C(!1),i=r&&e.can_step;L(()=>{if(!i)return;let l=()=>a.busy||document.hidden||o({do:"step",times:1});l();let c=setInterval(l,xl);
return()=>clearInterval(c)},[i]);let s=(l,c)=>{n(!1),o({do:"release",walkers:l,start:c})};return t(_,{children:[t("div",{class:"to-chain-controls",children:[t("div",{class:"to-row",children:[t("span",
{class:"to-chain-crowds",role:"group","aria-label":"How many walk",children:_l.map(([l,c])=>t(g,{"aria-pressed":l===e.walkers,onPress:()=>s(l,e.start),children:c}))}),t(Z,{label:"from",options:e.names,
value:e.names[e.start]??"",onChange:l=>s(e.walkers,e.names.indexOf(l))})]}),t("div",{class:"to-row",children:[[1,10,100].map(l=>t(g,{kind:"main",off:!e.can_step,"aria-label":l===1?"Step":f("+{times} s\
teps",{times:l}),onPress:()=>o({do:"step",times:l}),children:l===1?"Step":`+${l}`})),t(g,{kind:"to-chain-run",off:!e.can_step,onPress:()=>n(!i),children:i?"Pause":"Run"}),t(g,{off:!e.steps,onPress:()=>s(
e.walkers,e.start),children:"Restart"})]})]}),t("p",{class:"to-chain-news",role:"status","aria-live":i?"off":"polite",children:e.news})]})}function ql({scene:e,send:o}){return t("div",{class:"to-bench\
-card to-chain-answers","aria-live":"polite",children:[t("div",{class:"to-row",children:[t(Z,{label:"Mean wait for",options:e.any_end?[...e.names,e.any_end]:e.names,value:e.names[e.goal]??e.any_end,onChange:a=>o(
{do:"aim",goal:e.names.indexOf(a)})}),t("strong",{class:"to-chain-wait",children:e.wait.mean})]}),t("p",{class:"to-small",children:[e.wait.why," ",e.wait_before&&t("em",{children:f("Before your change\
s: {wait_before}.",{wait_before:e.wait_before})})]}),t("p",{class:"to-small",children:[t("strong",{children:[e.long_run,"."]})," ",e.long_run_why]})]})}function zl(e){let{chosen:o}=e.scene;return o?t(
vn,{...e,arrow:o},`${o.source} ${o.target}`):t(bn,{...e})}function Eo(e){let{scene:o,send:a}=e,r=o.chosen&&[o.chosen.source,o.chosen.target],n=o.walkers===1,i=n?o.now.findIndex(h=>h.seen):null,s=(h,b)=>a(
{do:"choose",source:h,target:b}),l=(h,b)=>{let k=o.matrix[h]?.[b]??"";return{shows:k,says:k,isEmpty:k==="0"}},c=Ce(`${r}`),[p,d]=[o.shows.includes("matrix"),o.shows.includes("editor")],m=o.shows.some(
h=>h!=="editor")&&t("div",{class:v("to-chain-numbers",o.names.length>5&&"many",!p&&"named"),children:[t(fn,{scene:o}),p&&t(Te,{caption:"Chances for one step",cell:l,chosen:r,lit:i,names:o.names,onChoose:s})]});
return t(z,{kind:v("to-chain",!d&&"plain"),label:"A chain to play with",children:t(Se,{children:[t(Pl,{...e}),t("div",{class:"to-bench-picture",children:t(it,{diagram:o.diagram,label:"The chain's stat\
es and arrows",lit:i,fills:n?void 0:o.now.map(h=>h.seen),marked:n?o.moves[0]?.slice(0,2):null,chosen:r,onArrow:d||p?s:void 0,children:t(Ml,{scene:o})})}),d&&m,t("div",{class:"to-bench-side",children:[
t("div",{ref:c,"data-home":!0,tabIndex:-1,children:[d?t(zl,{...e}):m,t(S,{})]}),d&&t(ql,{...e})]}),d&&t(F,{summary:"This chain in Python",children:[t("pre",{children:o.code}),t("p",{children:["The exp\
lorer's ",t("code",{children:".chain"})," gives it too."]})]})]})})}var Sl={right:"\u2713",wrong:"\u2717",unclear:"?","":""},Cl="input.to-blank, select.to-blank",oe=e=>({"--tint":`var(--to-${e})`}),ct=({state:e})=>e==="open"||e==="wrong",It=({text:e})=>e.startsWith("\u2248")?
"":"=",wn=({state:e})=>e==="right"||e==="given";function bt(){let[e,[o,a]]=[q(null),C(0)];return R(()=>{let r=()=>a(e.current?.clientWidth??0),n=new ResizeObserver(()=>requestAnimationFrame(r));return e.
current&&n.observe(e.current),r(),()=>n.disconnect()},[]),[e,o]}function Tl({slot:e,send:o,choices:a}){let[r,n]=[mt("blank"),`${e.name}=`],[i,s]=C(r.text.startsWith(n)?r.text.slice(n.length):e.text),l=q(
e.text),c=u=>{u.trim()&&o({do:"enter",name:e.name,text:u}),l.current=u};R(()=>{e.state==="open"&&i===l.current&&s("")},[e.state]);let p=e.state==="wrong"&&i===l.current,d={class:v("to-blank",p?"wrong":
"open"),value:i,"aria-label":e.name,"aria-invalid":p,"data-home":!0,onInput:u=>{s(u.currentTarget.value),r.write(n+u.currentTarget.value)},onBlur:()=>i!==l.current&&document.hasFocus()&&c(i),onKeyDown:u=>u.
key==="Enter"&&c(i)};return a?.length?t("select",{...d,children:[t("option",{value:"",children:"?"}),a.map(u=>t("option",{value:u,children:u}))]}):t("input",{type:"text",placeholder:"?",autocomplete:"\
off",enterkeyhint:"done",maxLength:60,...d})}function wt(e){let{state:o,text:a,name:r}=e.slot;return ct(e.slot)?t(Tl,{...e},r):t("span",{class:`to-blank ${o}`,children:a||"?"})}function Nt({slot:e,send:o,
children:a}){return!e||e.state==="waiting"?t("p",{class:"to-fill-working",children:a}):t("p",{class:"to-fill-working",children:[a," ",ct(e)?t(wt,{slot:e,send:o}):t("b",{children:e.text})]})}function Lo({
steps:e,reached:o}){let a=o<e?f("Step {number} of {steps}",{number:o+1,steps:e}):"Finished";return t("span",{class:"to-fill-progress",role:"img","aria-label":a,children:Array.from({length:e},(r,n)=>t(
"i",{class:v(n<o&&"done",n===o&&"now")}))})}function pt({kind:e,label:o,frame:a,send:r,checks:n,buttons:i,aside:s,children:l}){let c=({currentTarget:p})=>{let d=[...p.closest("section")?.querySelectorAll(
Cl)??[]];for(let u of d)u.blur();(d.find(u=>u.value)??d[0])?.focus()};return t(z,{kind:`to-fill-in ${e}`,label:a.heading||o,children:[a.heading&&t("p",{class:"to-heading",children:a.heading}),a.question&&
t("p",{class:"to-fill-question",children:t(xe,{text:a.question,formulas:a.formulas})}),t("p",{class:"to-fill-prompt","aria-live":"polite",children:[a.steps>0&&t(Lo,{steps:a.steps,reached:a.reached}),t(
"span",{children:a.prompt})]}),l,t("div",{class:v("to-fill-reply",a.reply&&a.tone),role:"status",children:[a.reply&&t("p",{children:[t("b",{children:Sl[a.tone]})," ",a.reply]}),s]}),t("div",{"aria-liv\
e":"polite",children:a.hints.map(p=>t("p",{class:"to-fill-hint",children:t(xe,{text:p,formulas:a.formulas})}))}),t(S,{}),t("div",{class:"to-row",children:[n&&t(g,{kind:"main",onPress:c,children:"Check"}),
i,a.can_show&&a.reached<a.steps&&t(g,{onPress:()=>r({do:"show_one"}),children:"Show me one"}),a.help_label&&t(g,{onPress:p=>p.detail<2&&r({do:"help"}),children:a.help_label}),a.can_restart&&t(g,{onPress:()=>r(
{do:"restart"}),children:"Start again"})]})]})}function $o({scene:e,send:o}){let a=[...e.pins].sort((r,n)=>Math.abs(n.at-.5)-Math.abs(r.at-.5));return t(pt,{kind:"to-scale",label:"The probability scale",frame:e.frame,send:o,checks:!1,children:[t("\
p",{class:"to-scale-asked","aria-live":"polite",children:e.asked&&t("b",{children:e.asked},e.asked)}),t("ul",{class:"to-scale-pins",children:a.map(({name:r,at:n})=>t("li",{class:v(n>.5&&"high",n===.5&&
"even"),style:{"--at":`${100*n}%`},children:t("span",{children:r})},r))}),t("div",{class:"to-scale-line","aria-hidden":"true",children:[t("b",{children:"0"})," ",t("b",{children:"\xBD"})," ",t("b",{children:"\
1"})]}),t("div",{class:"to-scale-words",role:"group","aria-label":e.asked||"The scale",children:e.words.map(r=>t(g,{off:!e.asked,onPress:()=>o({do:"enter",name:e.asked,text:r}),children:r}))})]})}function Bl({scene:e,send:o}){let a=e.cards.map(({name:r,copies:n,most:i,colour:s})=>[r,t(Z,{unlabelled:!0,label:r,options:[...Array(i+1).keys()],value:n,onChange:l=>o({do:"change",card:r,copies:l,colour:s})}),
t(Z,{unlabelled:!0,label:f("Colour of {card}",{card:r}),options:e.events,value:s,onChange:l=>o({do:"change",card:r,copies:n,colour:l})})]);return t("div",{class:"to-deck",children:[t(V,{header:["Card",
"Copies","Colour"],rows:a}),t(g,{onPress:()=>o({do:"clear"}),children:"Start again"})]})}function Fo(e){let{scene:o,send:a}=e,{behind:r,events:n}=o,i=o.rows.map(([s,...l],c)=>[s,...l.map((p,d)=>t(g,{"\
aria-label":f("{name} to {text}: {weight}",{name:s,text:n[d],weight:p}),"aria-pressed":c===o.chosen[0]&&d===o.chosen[1],onPress:()=>a({do:"choose",source:c,target:d}),children:p}))]);return t(z,{kind:"\
to-explorer",label:"The deck graph",children:[t(Bl,{...e}),t("div",{class:"to-deck-graph",children:[t(S,{}),t(it,{diagram:o.diagram,label:"Events and their arrows",chosen:o.chosen,onArrow:(s,l)=>a({do:"\
choose",source:s,target:l})}),t(F,{summary:"The numbers",children:t(V,{header:["From",...n],rows:i})}),t("p",{class:"to-small",children:o.findings}),t("div",{class:"to-behind",role:"status",children:[
t("strong",{children:r?.title??"Click an arrow to see the cards behind it."}),r&&r.rows.length>0&&t(V,{header:r.header,rows:r.rows})]})]})]})}var Be=({scene:e,source:o,target:a})=>e.weights[o]?.[a]??[];function Al(e){let[o="",a]=Be(e).map(r=>r.text);return a?f("{own}, expected {model}",{own:o,model:a}):o}function xn({scene:e,source:o,target:a}){
return t("span",{children:[t(rt,{name:e.names[o],colour:o})," \u2192"," ",t(rt,{name:e.names[a],colour:a})]})}function El(e){return t("span",{class:`to-graph-weights ${et(e.source)}`,children:Be(e).map(
({text:o,fraction:a,size:r},n)=>t(_,{children:[t("span",{children:e.scene.titles[n]}),t("span",{class:`to-graph-bar ${n?"model":""}`,style:{width:`${r*100}%`}}),t("span",{children:[t("strong",{children:o}),
" ",a&&f("({fraction})",{fraction:a})]})]}))})}function Ll({scene:e,send:o,source:a}){return t(_,{children:[t(Z,{label:"Arrows that leave",options:e.names,value:e.names[a]??"",onChange:r=>o({do:"leave",
node:e.names.indexOf(r)})}),e.names.map((r,n)=>t(g,{kind:"to-graph-leaving",onPress:()=>o({do:"choose",source:a,target:n}),children:[t("span",{children:[t("span",{class:"to-unseen",children:e.names[a]}),
" \u2192 ",t(rt,{name:r,colour:n})]}),t("span",{class:et(a),children:Be({scene:e,source:a,target:n}).map(({text:i,size:s},l)=>t("span",{children:[t("span",{class:"to-unseen",children:e.titles[l]}),t("\
span",{class:`to-graph-bar ${l?"model":""}`,style:{width:`${s*70}%`}})," ",i]}))})]}))]})}function $l({close:e,...o}){let{behind:a}=o.scene;return t(_,{children:[t("div",{class:"to-row",children:[t(xn,
{...o}),t(g,{onPress:e,children:"Done"})]}),t(El,{...o}),a?.title&&t("p",{class:"to-small",children:a.title}),a&&a.rows.length>0&&t(V,{header:a.header,rows:a.rows})]})}function Fl({scene:e,send:o}){if(typeof e.
leaving=="number")return t(Ll,{scene:e,send:o,source:e.leaving});let a=e.titles.length>1;return t(_,{children:[t("strong",{children:"Choose an arrow to look behind it"}),e.leads.length>0&&t("p",{class:"\
to-small",children:a?"Furthest from the model:":"The heaviest:"}),e.leads.map(r=>t(g,{kind:"to-graph-lead",onPress:()=>o({do:"choose",...r}),children:[t(xn,{scene:e,...r})," ",t("span",{children:Al({scene:e,
...r})})]}))]})}function Ho(e){let{scene:o,send:a}=e,{chosen:r,titles:n}=o,[i,s]=r,l=(h,b)=>a({do:"choose",source:h,target:b}),c=(h,b)=>{let[k,x]=Be({scene:o,source:h,target:b});return{shows:t(_,{children:[
t("b",{children:k?.text})," ",x&&t("small",{children:x.text})]}),says:x?f("{own}, {model} expected",{own:k?.text,model:x.text}):`${k?.text}`,isEmpty:!k?.size&&!x?.size}},p=Ce(`${r}`),d=n.length>1?"Eac\
h arrow, with the model's under it":"Each arrow's weight",u=typeof o.leaving!="number"&&t(Te,{caption:d,cell:c,chosen:r,names:o.names,onChoose:l}),m=o.names.length>5;return t(z,{kind:"to-graph",label:"\
A graph to look into",children:t(Se,{children:[t("div",{class:"to-graph-key to-tint-none",children:[n.map((h,b)=>t("strong",{children:[t("span",{class:`to-graph-bar ${b?"model":""}`})," ",h]})),o.note&&
t("span",{class:"to-small",children:o.note})]}),t("div",{class:"to-bench-picture",children:t(it,{diagram:o.diagram,label:"The graph's nodes and arrows",chosen:r,onArrow:l})}),t("div",{class:"to-bench-\
side",children:[t("div",{class:`to-bench-card ${r.length?"chosen":""}`,ref:p,"aria-live":"polite","data-home":!0,tabIndex:-1,children:i===void 0||s===void 0?t(Fl,{...e}):t($l,{scene:o,source:i,target:s,
close:()=>a({do:"close"})})}),t(S,{}),!m&&u]}),m&&u,o.about.map((h,b)=>h&&t(F,{summary:f("{text}: what it shows",{text:n[b]}),children:t("p",{children:h})}))]})})}var ae=(e,o)=>Math.max(0,Math.min(o,e));function kn(e,o,a){return{bar:ae(Math.floor(e*a),a-1),height:ae(Math.round(o*100),100)}}function yn(e,o,a){return e.map((r,n)=>{let i=o.bar===a.bar?n===a.bar?1:
-1:(n-o.bar)/(a.bar-o.bar);return i<0||i>1?r:Math.round(o.height+i*(a.height-o.height))})}function Ro(e){let o=[1,2,5,10,20].find(a=>a*5>=100*e)??20;return Array.from({length:Math.max(1,Math.ceil(100*
e/o-1e-9))+1},(a,r)=>r*o)}var Hl=["drawing","locked","revealed"],Rl={ArrowUp:5,ArrowDown:-5,PageUp:25,PageDown:-25},Ae=e=>`${100*e}%`;function Dl({scene:e,send:o}){let{link:a,redraw:r}=U(),[n,i]=[q(null),q(null)],[s,l]=C(0);!a.
busy&&!i.current&&(n.current=null);let c=()=>n.current??e.heights,p=h=>{let{left:b,bottom:k,width:x,height:y}=h.currentTarget.getBoundingClientRect(),P=kn((h.clientX-b)/x,(k-h.clientY)/y,c().length);n.
current=yn(c(),i.current??P,P),i.current=P,l(P.bar),r()},d=()=>{i.current&&o({do:"draw",heights:c()}),i.current=null},m={onPointerDown:h=>{h.button||(h.currentTarget.setPointerCapture(h.pointerId),p(h))},
onPointerMove:h=>i.current&&p(h),onPointerUp:d,onPointerCancel:d,onKeyDown:h=>{let[b,k]=[Rl[h.key],{ArrowLeft:-1,ArrowRight:1}[h.key]];(b||k)&&h.preventDefault(),k&&l(x=>ae(x+k,c().length-1)),b&&(n.current=
c().with(s,ae((c()[s]??0)+b,100)),o({do:"draw",heights:n.current}),r())}};return{heights:c(),bar:s,handlers:m}}function Ol({labels:e,width:o}){let a=(6+8*Math.max(...e.map(i=>i.length)))/(o/e.length),
r=e.every(i=>!Number.isNaN(Number(i))),n=r?Math.ceil(a):1;return t("div",{class:v("to-guess-labels",!r&&a>1&&"turned"),"aria-hidden":"true",children:e.map((i,s)=>t("span",{children:t("span",{children:s%
n?"":i})}))})}function jl(e){let{labels:o,guess:a,data:r,truth:n,is_shape:i,axis:s}=e.scene,[[l,c],{heights:p,bar:d,handlers:u}]=[bt(),Dl(e)],m=i?p.reduce((w,B)=>w+B)||1:100,h=w=>`${Math.round(100*(p[w]??
0)/m)}%`,b=Math.max(...[a,r,n].flatMap(w=>w?.shares??[])),k=i?a?Ro(b):[]:Ro(1),x=(w=0)=>100*w/(k.at(-1)??100),y=c/o.length>23,P=a?{role:"img","aria-label":"The chart. Its numbers are in the table belo\
w."}:{role:"slider",tabIndex:0,"aria-label":"Your guess. Left and right choose a bar. Up and down change it.","aria-valuenow":p[d],"aria-valuetext":f("{text}: {said}",{text:o[d],said:h(d)}),...u},T=n?.
shares.map((w,B)=>`${B+.5},${1-x(w)}`).join(" ");return t("div",{class:"to-guess-chart",children:[t("div",{ref:l,class:v("to-guess-plot",!a&&"drawing",!i&&"curve",c/o.length<36&&"dense"),...P,children:[
k.map(w=>t("span",{class:"to-guess-tick",style:{bottom:Ae(x(w/100))},children:t("span",{children:[w,"%"]})})),p.map((w,B)=>t("div",{class:v("to-guess-lane",B===d&&"current"),children:[t("i",{class:"gu\
ess",style:{height:Ae(a?x(a.shares[B]):w/100)},children:!a&&w>0&&(y||B===d)&&t("small",{children:h(B)})}),r&&t("i",{class:"data",style:{height:Ae(x(r.shares[B]))}}),n&&t("i",{class:"truth",style:{bottom:Ae(
x(n.shares[B]))}})]})),T&&!i&&t("svg",{viewBox:`0 0 ${o.length} 1`,preserveAspectRatio:"none","aria-hidden":"true",children:t("polyline",{points:T})}),!p.some(Boolean)&&t("p",{class:"to-guess-invite",
children:"Draw here"})]}),c>0&&t(Ol,{labels:o,width:c}),s&&t("p",{class:"to-guess-axis",children:s})]})}function Vl({phase:e,is_shape:o,sizes:a,data:r}){return e==="drawing"?f("Drag across the chart t\
o draw your guess.{which}",{which:o?" The bars share 100% between them.":""}):e==="revealed"?"Where were you close, and where were you far?":r?"Do the results look like your guess?":a.length?"Locked i\
n. Now try it, and see what happens.":"Locked in. Ready to see?"}function Oo(e){let{scene:o,send:a}=e,{guess:r,data:n,truth:i,phase:s}=o,l=Object.entries({guess:r,data:n,truth:i}).flatMap(([p,d])=>d?[
{kind:p,...d}]:[]),c=!n&&o.sizes.length>0;return t(z,{kind:"to-fill-in to-guess-all",label:"Draw your guess",children:[o.question&&t("p",{class:"to-fill-question",children:o.question}),t("p",{class:"t\
o-fill-prompt","aria-live":"polite",children:[t(Lo,{steps:2,reached:Hl.indexOf(s)}),t("span",{children:Vl(o)})]}),t(jl,{...e}),t("p",{class:"to-row to-guess-key","aria-live":"polite",children:l.map(({
kind:p,name:d})=>t("span",{children:[t("i",{class:p})," ",d]}))}),t("div",{class:v("to-fill-reply",o.verdict&&"told"),role:"status",children:o.verdict&&t("p",{children:o.verdict})}),t(S,{}),t("div",{class:"\
to-row",children:[!r&&t(g,{kind:"main",off:!o.heights.some(Boolean),onPress:()=>a({do:"lock"}),children:"Lock in my guess"}),r&&o.sizes.map(p=>t(g,{kind:c&&!i&&"main","data-home":!0,onPress:()=>a({do:"\
more",tries:p}),children:f("+ {tries} tries",{tries:p.toLocaleString("en")})},p)),s==="locked"&&t(g,{kind:!c&&"main","data-home":!0,onPress:p=>p.detail<2&&a({do:"reveal"}),children:"Show the truth"},"\
truth")]}),r&&t(F,{summary:"The numbers",children:t(V,{header:[o.axis||"Outcome",...l.map(p=>p.name)],rows:o.labels.map((p,d)=>[p,...l.map(u=>u.texts[d])])})})]})}function jo({scene:e,send:o}){let{names:a,chosen:r}=e,n=(i=-1)=>a[i]??"";return t(z,{kind:"to-panel to-line-ups",label:e.is_ordered?"Line-ups":"Hands",children:[t("div",{class:"to-line-ups-top",children:[
t("div",{class:"to-spread",children:a.map((i,s)=>t("button",{type:"button",class:"to-card","aria-pressed":r.includes(s),onClick:()=>o({do:"take",place:s}),children:t(K,{good:i})}))}),t("div",{class:"t\
o-line-ups-row","aria-hidden":"true",children:e.places.map((i,s)=>t("span",{children:s<r.length?t(M,{name:n(r[s])}):i}))})]}),t("p",{role:"status",class:v("to-fill-reply",e.tone),children:t("b",{children:e.
news})}),t(S,{}),t("div",{class:v("to-line-ups-found",!e.is_ordered&&"hands"),children:e.groups.map(i=>t("ul",{children:i.map(s=>t("li",{children:[t("span",{class:"to-unseen",children:G(", ",s.map(l=>n(
l)))}),s.map(l=>t(M,{name:n(l)}))]},`${s}`))}))}),t("div",{class:"to-row",children:[!e.is_finished&&t(g,{onPress:()=>o({do:"show_one"}),children:"Show me one"}),t(g,{onPress:()=>o({do:"clear"}),children:"\
Start again"})]})]})}function Vo({scene:e,send:o}){return t(z,{kind:"to-long-runs",label:"Long runs",children:[t("div",{class:"to-controls",children:[t(g,{kind:"main",onPress:()=>o({do:"more"}),children:e.button}),t(ut,{label:"\
Show the exact chance",value:e.comparing,onChange:a=>o({do:"compare",on:a})})]}),t(S,{}),t(J,{html:e.chart,kind:"to-chart"})]})}var[Wl,_n]=[37.5,17],Il=[[1,"1 move"],[10,"10 moves"],[1e3,"1,000 moves"]];function Wo({scene:e,send:o}){let a=e.cards.length,r=yt(e.moves,n=>Vt(n.querySelector(".to-martin"),e.martin,e.step,a,_n));return t(
z,{kind:"to-walk",label:"Martin's walk",children:[t("p",{role:"status",children:e.news}),t(S,{}),t("div",{ref:r,children:t(Ot,{places:a,"aria-label":"Landings on each card",children:[e.cards.map((n,i)=>t(
"div",{class:"to-card to-placed",role:"img","aria-label":n.label,style:dt(i,a,Wl),children:[t("span",{class:"to-face",children:[t("span",{class:"to-fill",style:{height:`${n.fill*100}%`}}),t("span",{class:"\
to-number",children:i+1})]}),t("span",{class:"to-tag",children:n.visits})]})),t(jt,{place:e.martin,places:a,radius:_n,tip:"Martin the mammoth"})]})}),t("div",{class:"to-controls",children:[Il.map(([n,
i])=>t(g,{kind:"main",onPress:()=>o({do:"walk",times:n}),children:i})),t(g,{onPress:()=>o({do:"clear"}),children:"Start again"})]}),t("div",{class:"to-controls",role:"group","aria-label":"Steps that M\
artin may take",children:["Steps that Martin may take:",e.allowed.map((n,i)=>t(ut,{label:`${i+1}`,value:n,onChange:s=>o({do:"allow",step:i+1,on:s})}))]})]})}var[re,Gt]=[480,46];var Ee=24;function Io(e,o,a,r=Ee){let n=Math.min(...e),i=Math.min(a,Math.max(o,(r+8)/n));if(i*n>=r-.01)return{sizes:e.map(c=>c*i),toScale:!0};let s=i-r*e.length;if(s<=0)return{sizes:e.map(c=>i*(1+c)/(e.
length+1)),toScale:n===Math.max(...e)};let l=1-n*e.length;return{sizes:e.map(c=>r+s*(c-n)/l),toScale:!1}}function Mn(e,o,a=!1){let r=a?Gt:Ee+2;return o/e.length>=Math.max(r,4+8*Math.max(...e.map(n=>n.
length)))}var Nl=900,ne=e=>Math.max(...e.map(o=>o.length));function No({rows:e,columns:o},a){let[r,n]=[e[Math.floor(a/o.length)],o[a%o.length]];return{words:f("{label} and {label2}",{label:r?.label,label2:n?.label}),
weight:(r?.weight??0)*(n?.weight??0)}}function Pn({side:e,scope:o}){return t("th",{scope:o,title:e.label,children:[e.label,e.chance&&t("small",{children:e.chance})]})}function Gl({scene:e,send:o,place:a}){
let r=e.boxes[a];if(!r)return null;if(ct(r.slot))return t(wt,{slot:r.slot,send:o,choices:e.choices});let n={class:v("to-outcome-box",r.slot.state,r.shaded&&"shaded",r.missed&&"missed"),"data-box":a,title:r.
slot.text,children:r.slot.text};return e.can_shade?t("button",{type:"button","aria-label":f("{pairOf} give {text}",{pairOf:No(e,a).words,text:r.slot.text}),"aria-pressed":r.shaded,"data-home":!0,onClick:()=>o(
{do:"tap",box:a}),...n}):t("span",{...n})}function Ul(e,o){let a={ArrowLeft:-1,ArrowRight:1,ArrowUp:-o,ArrowDown:o}[e.key],r=e.target.dataset.box;!a||!r||(e.preventDefault(),e.currentTarget.querySelector(
`[data-box="${Number(r)+a}"]`)?.focus())}function Zl(e){let{rows:o,columns:a,names:r,choices:n,gathered:i}=e.scene,[s,l]=bt(),c=Math.min(l/4,6+8*ne(o.flatMap(y=>[y.label,y.chance]))),p=ne([...n,...a.map(
y=>y.label)]),d=y=>y.map(P=>P.weight),u=[...o,...a].map(y=>y.label).filter(y=>!/\p{L}/u.test(y)),m=innerWidth<=re?Gt:Ee,h=Math.min(60,Math.max(m,6+9*ne(["",...u]))),b=Io(d(a),a.length*Math.max(60,24+9*
p),l-c,h),k=Io(d(o),Math.max(180,o.length*46),Math.max(340,o.length*(m+4)),m),x=Math.min(...b.sizes);return t("div",{ref:s,class:v("to-outcome-boxes",i&&"gathered",x<Math.max(40,10*p)&&"dense"),children:[
t("table",{style:{width:`${c+b.sizes.reduce((y,P)=>y+P)}px`},onKeyDown:y=>Ul(y,a.length),children:[t("caption",{children:[t("span",{children:[r[0]," \u2193"]})," ",t("span",{children:[r[1]," \u2192"]})]}),
t("colgroup",{children:[c,...b.sizes].map(y=>t("col",{style:{width:`${y}px`}}))}),t("tbody",{children:[t("tr",{class:v(x<7*ne(a.map(y=>y.label))&&"turned"),children:[t("td",{}),a.map(y=>t(Pn,{side:y,scope:"\
col"}))]}),o.map((y,P)=>t("tr",{style:{height:`${k.sizes[P]}px`},children:[t(Pn,{side:y,scope:"row"}),a.map((T,w)=>t("td",{children:t(Gl,{...e,place:P*a.length+w})}))]}))]})]}),!(b.toScale&&k.toScale)&&
t("p",{class:"to-small",children:"Not to scale: the thinnest boxes are drawn larger than their chance."})]})}function Kl({box:e,share:o,shaded:a,delay:r}){let n=q(null);return R(()=>{let[i,s]=[n.current,
n.current?.closest("section")?.querySelector(`[data-box="${e}"]`)];if(!i||!s||r===null)return;let[l,c]=[s.getBoundingClientRect(),i.getBoundingClientRect()],p={translate:at(i,s),scale:`${l.width/(c.width||
1)} ${l.height/(c.height||1)}`},d=[{...p,opacity:0},{...p,opacity:1,offset:.02},{translate:"0 0",scale:"1 1"}];j(i,d,{duration:600,delay:r})},[]),t("i",{ref:n,class:v(a&&"shaded"),style:{flexBasis:`${100*
o}%`}})}function Ql({scene:e,send:o}){let[[a,r],n]=[bt(),q(!1)];L(()=>{n.current=r>0});let i=p=>p.reduce((d,u)=>d+No(e,u).weight,0),s=Math.max(...e.bars.map(p=>i(p.boxes))),l=e.bars.map(p=>p.label),c=e.
frame.reached===e.frame.steps;return t("div",{ref:a,class:v("to-outcome-bars",Mn(l,r,innerWidth<=re)?"upright":"sideways",l.length>20&&"many"),style:{"--letters":Math.min(ne(["0",...l]),20)},children:r>
0&&e.bars.map(({label:p,chance:d,boxes:u},m)=>t("button",{type:"button",disabled:!c,onClick:()=>o({do:"tap_bar",bar:m}),children:[t("b",{children:p}),t("em",{class:"to-unseen",children:f(" is a bar{te\
xt}",{text:d&&f(" of {chance}",{chance:d})})}),t("span",{children:[u.filter(h=>e.gathered||e.boxes[h]?.shaded).map(h=>t(Kl,{box:h,share:No(e,h).weight/s,shaded:e.boxes[h]?.shaded??!1,delay:n.current?Number(
e.gathered)*Nl*m/l.length:null},h)),d&&t("small",{"aria-hidden":"true",children:d.split("/").map(h=>t("span",{children:h}))})]})]}))})}function Go(e){let{scene:o,send:a}=e,r=[o.chance,...o.boxes.map(i=>i.
slot)],n=t(g,{kind:!o.gathered&&"main",onPress:()=>a({do:"gather",on:!o.gathered}),children:o.gathered?"Put the boxes back":"Gather into bars"});return t(pt,{kind:"to-outcomes",label:"A table of outco\
mes",frame:o.frame,send:a,checks:r.some(i=>i&&ct(i)),buttons:o.frame.reached===o.frame.steps&&n,children:[t("div",{class:"to-fill-pair",children:[t(Zl,{...e}),o.bars.length?t(Ql,{...e}):t("p",{class:"\
to-outcome-later to-small",children:"The bars will go here."})]}),t(Nt,{slot:o.chance,send:a,children:o.chance&&f(o.chance.state==="waiting"?"{boxes} so far":"{boxes}. The chance is",{boxes:o.shaded})})]})}function Uo({scene:e,send:o}){let a=r=>o({do:"play",strategy:r});return t(z,{kind:"to-rule-sliders",label:e.title,children:[t("div",{class:"to-controls",children:[e.sliders.map(({rule:r,...n})=>t(lo,{
...n,onChange:i=>o({do:"slide",rule:r,value:i})},r)),e.strategies.length>0&&t(_,{children:[t(Z,{label:"Both play",options:e.strategies,value:e.strategy,onChange:a}),t(g,{kind:"main",onPress:()=>a(e.strategy),
children:"Play new games"})]})]}),t(S,{otherwise:e.problem}),t(J,{html:e.result,kind:v("to-chart",e.problem&&"to-stale")})]})}function Zo({scene:e,send:o}){return t(z,{kind:"to-sampler",label:"Simulation",children:[t("div",{class:"to-controls",children:[e.buttons.map((a,r)=>t(g,{kind:"main",onPress:()=>o({do:"more",button:r}),
children:a})),t(g,{onPress:()=>o({do:"clear"}),children:"Start again"}),e.comparing!=null&&t(ut,{label:"Show the exact chances",value:e.comparing,onChange:a=>o({do:"compare",on:a})})]}),t(S,{}),t(J,{html:e.
chart,kind:"to-chart"})]})}function qn({cards:e,wanted:o,label:a}){return t("div",{class:"to-secret-cards",role:"img","aria-label":f("{label}: {listed}",{label:a,listed:G(", ",e.filter(Boolean))}),children:e.map((r,n)=>t("span",
{class:v(!r&&"to-come",r===o&&"hit"),children:r?t(M,{name:r}):n+1},r))})}function Ko({scene:e,send:o}){let{stage:a,wanted:r,places:n}=e,i=Array.from({length:n},(c,p)=>e.flips[p]??""),s=(c,p,d="main")=>t(
g,{kind:d,"data-home":!0,onPress:()=>o(p),children:c},c),l={flip:[s("Flip one",{do:"flip",times:1}),s("Flip the rest",{do:"flip",times:n},"")],simulate:[s("Simulate 1,000 honest decks",{do:"simulate"})],
decide:[s("It seems honest",{do:"decide",is_rigged:!1}),s("It is rigged",{do:"decide",is_rigged:!0})],done:[s("Another deck",{do:"another"})]};return t(z,{kind:"to-panel to-secret",label:"A secret dec\
k",children:t("div",{class:"to-game-and-record",children:[t("div",{children:[t("p",{class:"to-heading",children:"Your flips, one at a time, from one deck"}),t(qn,{cards:i,wanted:r,label:"Your flips"}),
e.chart&&t(ze,{...e.chart}),a==="done"&&t("p",{children:"This is what the deck held:"}),a==="done"&&t(qn,{cards:e.inside,wanted:r,label:"The deck"}),t("p",{role:"status",class:"to-game-news",children:t(
"b",{children:e.news})}),t(S,{}),t("div",{class:"to-row",children:l[a]})]}),t("div",{children:[t("p",{class:"to-heading",children:"Your verdicts"}),t(J,{html:e.record})]})]})})}function zn({scene:e,send:o,row:a}){let r=a==="predictions"||!e.simulated;return t("div",{class:"to-taps",role:"group","aria-label":a==="results"?"Results":"Predictions",children:e.outcomes.map((n,i)=>{
let s=e[a][i];return t("div",{children:[t(g,{kind:a==="results"&&"main","aria-label":f("{outcome}: {count} so far",{outcome:n,count:s}),onPress:()=>o({do:"tap",row:a,place:i}),children:[n,t("small",{children:s?
`\xD7 ${s}`:"\xA0"})]}),t(g,{kind:"to-less",off:!(s&&r),"aria-label":f("\u22121: remove one {outcome}",{outcome:n}),title:f("Remove one {outcome}",{outcome:n}),onPress:()=>o({do:"remove",row:a,place:i}),
children:"\u22121"})]})})})}function Yl({scene:e,send:o}){let a=mt("paste"),r=q(null),n=s=>{r.current?.querySelector("button")?.focus(),o({do:"choose",place:s,text:a.text})},i=async([s])=>s&&o({do:"op\
en_file",file:await Kt(s,e.most_bytes)});return e.preview?t(F,{summary:"Paste results",children:t(uo,{scene:e.preview,onCorrect:s=>o({do:"correct_table",correction:s}),onKeep:()=>o({do:"keep_table"}),
onCancel:()=>o({do:"drop_table"})})}):t(F,{summary:"Paste results",children:[t($t,{box:a,rows:3,children:"A list, cells from a spreadsheet, or a form's export"}),t("div",{class:"to-row",ref:r,children:t(
g,{onPress:s=>s.detail<2&&o({do:"paste",text:a.text}),children:"Add these"})}),t("div",{class:v(e.asking&&"to-doubt"),children:[t("p",{"aria-live":"polite",children:e.asking}),t("div",{class:"to-row",
children:e.choices.map(({label:s,detail:l},c)=>t(g,{onPress:p=>p.detail<2&&n(c),children:[s," ",l&&t("small",{children:l})]}))})]}),t(co,{onFiles:i,children:"Or drop a CSV or xlsx file:"})]})}function Qo(e){
let{scene:o,send:a}=e,r=![...o.results,...o.predictions].some(Boolean);return t(z,{kind:"to-panel to-grid",label:"The class's tally",children:[t("p",{class:"to-heading",children:o.simulated?"A simulat\
ed class, not real results":"The class's tally"}),t("p",{children:o.question}),t(F,{summary:"Predictions first",children:t(zn,{...e,row:"predictions"})}),t(zn,{...e,row:"results"}),t("div",{class:"to-\
row",children:[t(g,{onPress:()=>a({do:"undo"}),children:"Undo"}),t(g,{off:r,onPress:n=>n.detail<2&&a({do:"clear"}),children:"Clear"}),t(g,{"aria-pressed":o.comparing,onPress:()=>a({do:"compare",on:!o.
comparing}),children:"Compare with the exact chances"}),t(g,{onPress:()=>a({do:"simulate"}),children:"Alone? Simulate a class"})]}),t(Yl,{...e}),t(S,{}),t("p",{"aria-live":"polite",children:o.notice}),
t(J,{html:o.chart}),t("p",{role:"status",children:o.verdict})]})}function Jl({card:{letter:e,face:o,tag:a,press:r},onTap:n}){return t("button",{type:"button","aria-disabled":!r,"data-home":r||void 0,onClick:({detail:i})=>r&&i<2&&n(),children:[t("span",{class:"to-ca\
rd",children:[o?t(K,{good:o,kind:o==="dog"&&"hit"}):t(Wt,{}),a&&t("span",{class:"to-tag",children:a})]},o),t("b",{class:r?"on":"",children:r?f("{press}: {letter}",{press:r,letter:e}):e})]})}function Yo({
scene:e,send:o}){let a=e.stage==="simulate";return t(z,{kind:"to-panel to-three",label:"Where is Guff?",children:t("div",{class:"to-game-and-record",children:[t("div",{children:[!a&&t("div",{class:"to\
-spread",children:e.cards.map((r,n)=>t(Jl,{card:r,onTap:()=>o({do:e.stage==="pick"?"pick":"choose",place:n})}))}),t("p",{role:"status",class:"to-game-news",children:t("b",{children:e.news})}),t(S,{}),
t(g,{kind:"main",off:!a&&e.stage!=="over",onPress:()=>o({do:a?"simulate":"again"}),children:a?"+ 1,000 games each way":"Play again"})]}),t("div",{children:[t("p",{class:"to-heading",children:a?"The co\
mputer's games":"Your games"}),t(J,{html:e.record})]})]})})}function Jo({scene:e,send:o}){let a=Math.max(5,...e.counts.map(([,r])=>Number(r)));return t(z,{kind:"to-by-hand",label:"Try it by hand",children:[e.question&&t("p",{children:e.question}),t(S,{}),t("di\
v",{class:"to-by-hand-both",children:[t("div",{class:"to-by-hand-table",children:[t("div",{class:"to-throws",children:e.throws.map(r=>t(Rt,{thrown:r,kind:e.news&&"new"}))},e.total),t(g,{kind:"main",onPress:()=>o(
{do:"throw"}),children:e.button})]}),t("div",{children:[t("p",{role:"status",children:[t("b",{children:f("Tries: {total}.",{total:e.total})})," ",e.news]}),t("table",{children:e.counts.map(([r,n])=>t(
"tr",{children:[t("th",{scope:"row",children:r}),t("td",{children:[t("i",{style:{width:`${140*Number(n)/a}px`}})," ",n]})]}))}),t(g,{onPress:()=>o({do:"clear"}),children:"Start again"})]})]})]})}var xt=-1,Pt=66,Tn=32,[ta,Sn,Bn,Xo,Cn,Xl]=[34,30,20,44,90,54],Le=(e,o=1/0)=>Math.min(o,44+9.5*e);function An(e,o,a,r){let n=r<re?Gt+2:Tn;for(let s of[!0,!1]){let l=(r-ta-Cn-(s?Xl*o:0))/o,c=Le(a,Math.max(
120,Math.min(190,l-Sn-Pt)));if(l>=Sn+Pt+c)return{hasTail:s,...td(e,Math.min(l,c+Pt+140),c,n)}}let i=Le(a,Math.max(56,r-Bn*o-Pt-Cn));return{hasTail:!1,...ed(e,i,n)}}function td(e,o,a,r){let n=d=>e.filter(
u=>u.parent===d),i=e.filter(d=>!n(d.id).length).map(d=>d.id),s=Math.max(r,Math.min(Xo+12,400/Math.max(i.length,1))),l=Math.max(4*(Xo+12),i.length*s),c=d=>{let[u,m]=[n(d)[0],n(d).at(-1)];return u&&m?(c(
u.id)+c(m.id))/2:d===xt?l/2:(i.indexOf(d)+.5)*l/i.length},p=new Map([[xt,{x:0,y:c(xt),line:""}]]);for(let{id:d,parent:u}of e){let m=p.get(u)??{x:0,y:0},h=u===xt?ta:m.x+Pt+a,[b,k]=[h+o-Pt-a,c(d)],x=(h+
b)/2;p.set(d,{x:b,y:k,line:`M${h-2} ${m.y}C${x} ${m.y} ${x} ${k} ${b} ${k}h${Pt}`})}return{height:l,chip:a,spots:p}}function ed(e,o,a){let r=Math.max(a,e.length>12?Tn+2:Xo-4),n=new Map([[xt,{x:0,y:r/2,
line:""}]]);return e.forEach(({id:i,parent:s},l)=>{let c=n.get(s)??{x:0,y:0},p=c.x+(s===xt?ta/2:8),[d,u]=[p+Bn-8,(l+1.5)*r];n.set(i,{x:d,y:u,line:`M${p} ${c.y}V${u-10}Q${p} ${u} ${d} ${u}h${Pt}`})}),{
height:(e.length+1)*r,chip:o,spots:n}}var od=12;function Ln({label:e,onPress:o}){return t("button",{type:"button",class:"to-tree-grow","aria-label":e,"data-home":!0,onClick:o,children:"+"})}function ad({scene:e,send:o,node:a,layout:r}){let n=r.
spots.get(a.id),i={class:v("to-tree-chip",a.lit&&"lit",a.missed&&"missed",Le(a.label.length)>r.chip&&"tight"),style:{...oe(a.tint),width:`${r.chip}px`},title:a.words,children:t("span",{children:a.label})};
return t("div",{class:"to-tree-node",style:{left:`${n?.x}px`,top:`${n?.y}px`},children:[t("span",{class:v("to-tree-pill",a.chance.text.length>4&&(a.chance.text.length>6?"longest":"long")),children:t(wt,
{slot:a.chance,send:o})}),a.is_end&&e.can_choose?t("button",{type:"button","aria-label":a.words,"aria-pressed":a.lit,"data-home":!0,onClick:()=>o({do:"tap",node:a.id}),...i}):t("span",{...i}),a.grows&&
t(Ln,{label:f("Grow from {words}",{words:a.words}),onPress:()=>o({do:"grow",node:a.id})}),a.product&&a.product.state!=="waiting"&&t("span",{class:"to-tree-product",children:[r.hasTail&&a.factors&&t("s\
pan",{children:f("{factors} {equals}",{factors:a.factors,equals:It(a.product)})}),t(wt,{slot:a.product,send:o})]})]})}function rd({nodes:e,layout:o}){let a=e.toSorted((r,n)=>Number(r.lit)-Number(n.lit));
return t("svg",{"aria-hidden":"true",children:a.map(({id:r,lit:n,weight:i})=>t("path",{class:v(n&&"lit",!i&&"unknown"),d:o.spots.get(r)?.line,"stroke-width":2+9*i},r))})}function nd({scene:e,send:o,hasTail:a}){
let{terms:r,sum:n,parts:i}=e;if(!i.length)return null;let s=n?.state==="given"||n?.state==="right",l=r.length>od?f("{count} paths add up to",{count:r.length}):f("{listed} {text}",{listed:r.join(" + "),
text:n&&It(n)});return t("div",{class:"to-tree-sum",children:[!a&&e.nodes.map(({words:c,factors:p,product:d})=>p&&d&&t("p",{class:"to-small",children:f("{words}: {factors} {equals} {text}",{words:c,factors:p,
equals:It(d),text:d.text})})),t("div",{class:"to-tree-strip","aria-hidden":"true",children:["0",t("span",{children:i.map(c=>t("i",{style:{width:`${100*c}%`}}))}),"1"]}),t(Nt,{slot:n,send:o,children:s?
r.length>1?l:"This path:":n&&ct(n)&&"All the yellow paths:"})]})}function En({cards:e}){if(!e.length)return null;let o=f("{text} of the {count} are there",{text:e.filter(a=>!a.gone).length,count:e.length});
return t("span",{class:"to-tree-pile",role:"img","aria-label":o,children:e.map(({tint:a,gone:r})=>t("i",{class:v(r&&"gone"),style:oe(a)}))})}function ea(e){let{scene:o,send:a}=e,[r,n]=bt(),i=An(o.nodes,
o.stages,o.longest,n),s=[o.sum,...o.nodes.flatMap(l=>[l.chance,l.product])];return t(pt,{kind:"to-tree",label:"A tree of chances",frame:o.frame,send:a,checks:s.some(l=>l&&ct(l)),aside:t(En,{cards:o.pile}),
buttons:o.grows_at_once&&t(g,{kind:"main",onPress:()=>a({do:"grow_all"}),children:"Grow it all"}),children:[o.facts&&t("p",{class:"to-row to-small",children:[t(En,{cards:o.deck}),o.facts]}),t("div",{class:"\
to-tree-area",ref:r,style:{height:`${i.height}px`},children:n>0&&t(_,{children:[t(rd,{nodes:o.nodes,layout:i}),t("div",{class:"to-tree-node",style:{left:"0",top:`${i.spots.get(xt)?.y}px`},children:o.nodes.
length?t("span",{class:"to-tree-root"}):t(_,{children:[t(Ln,{label:"Grow the first branches",onPress:()=>a({do:"grow",node:xt})}),"Start here"]})}),o.nodes.map(l=>t(ad,{...e,node:l,layout:i},l.id))]})}),
t(nd,{...e,hasTail:i.hasTail})]})}var $e=e=>e.reduce((o,a)=>o+a,0);function $n(e,o){let a=$e(e)||1;return e.map((r,n)=>{let i=n-n%o,s=$e(e.slice(i,i+o));return{left:$e(e.slice(i,n))/(s||1),top:$e(e.slice(0,i))/a,width:r/(s||1),height:s/
a}})}var Fn=240,id=6,sd=12,Fe=e=>`${100*e}%`;function oa({rows:e,columns:o},a){let[r,n]=[e[Math.floor(a/o.length)],a%o.length];return{pattern:`to-two-pattern p${n}`,style:oe(r?.tint??"edge"),words:f("{labe\
l}, {text}",{label:r?.label,text:o[n]?.label})}}function Hn({scene:e,send:o,group:a,place:r}){let n=e.given===r;return t("th",{scope:r<e.rows.length?"row":"col",children:e.can_choose?t("button",{type:"\
button",class:v("to-two-group",a.missed&&"missed"),"aria-pressed":n,"data-home":!0,onClick:()=>o({do:"tap",heading:r}),children:a.label}):t("span",{class:v("to-two-group",n&&"given"),children:a.label})})}
function ld({scene:e,send:o,place:a}){let[r,{pattern:n,style:i,words:s}]=[e.cells[a],oa(e,a)];if(!r)return null;let l=t(_,{children:[t("i",{class:n,style:i}),t(wt,{slot:r.slot,send:o})]});return t("td",
{class:v(r.dropped&&"dropped",r.sought&&e.bayes&&"sought"),children:e.bayes&&!r.dropped?t("button",{type:"button",class:"to-two-cell","aria-label":f("{words}: {text}",{words:s,text:r.slot.text}),"aria\
-pressed":r.sought,onClick:()=>o({do:"seek",cell:a}),children:l}):t("span",{class:"to-two-cell",children:l})})}function dd(e){let{rows:o,columns:a,names:r,given:n,whole:i}=e.scene,s=(p,d)=>t("td",{class:v(
"total",n!=null&&(n===d?"whole":"dropped")),children:t(wt,{slot:p.total,send:e.send})}),l=a.length*(3+Math.max(...e.scene.cells.map(p=>p.slot.text.length))),c=a.length>3||l>20;return t("div",{class:v(
"to-two-counts to-scroll",c&&"dense"),tabIndex:c?0:void 0,children:t("table",{children:[r[0]&&t("caption",{children:f("{text} \u2193  {text2} \u2192",{text:r[0],text2:r[1]})}),t("tbody",{children:[t("\
tr",{children:[t("td",{}),a.map((p,d)=>t(Hn,{...e,group:p,place:o.length+d})),t("th",{scope:"col",children:"All"})]}),o.map((p,d)=>t("tr",{children:[t(Hn,{...e,group:p,place:d}),a.map((u,m)=>t(ld,{...e,
place:d*a.length+m})),s(p,d)]})),t("tr",{children:[t("th",{scope:"row",children:"All"}),a.map((p,d)=>s(p,o.length+d)),t("td",{class:v("total",n!=null&&"dropped"),children:t("span",{class:"to-blank giv\
en",children:i})})]})]})]})})}function cd({scene:e}){let{cells:o,columns:a}=e,r=s=>Math.max(...o.filter((l,c)=>c%a.length===s).map(l=>l.icons)),n=o.reduce((s,l)=>s+l.icons,0),i={gridTemplateColumns:a.
map((s,l)=>`minmax(${60/a.length}%, ${r(l)+4}fr)`).join(" "),"--icon":`${n>110?13:n>60||a.length>4?17:24}px`};return t("div",{class:"to-two-icons",style:i,children:o.map(({icons:s,dropped:l,sought:c},p)=>{
let{pattern:d,style:u,words:m}=oa(e,p);return t("div",{class:v(l&&"dropped",c&&e.bayes&&"sought"),style:u,title:m,children:[s>0&&o.length<=sd&&t("small",{children:m}),Array.from({length:s},(h,b)=>t("i",
{class:d,style:{transitionDelay:`${b*37%200}ms`}}))]})})})}function pd({scene:e}){let[[o,a],{cells:r,columns:n}]=[bt(),e],i=d=>$n(d,n.length),[s,l]=[i(r.map(d=>d.share)),i(r.map(d=>d.dropped?0:d.share))],
c=r.flatMap(({share:d,dropped:u,sought:m,slot:h},b)=>{let[k,x]=[(u?s:l)[b],oa(e,b)];if(!k||!d)return[];let y=wn(h)?f("{words}: {text}",{words:x.words,text:h.text}):x.words,P=Math.ceil(8.5*y.length/(k.
width*a-20)),T=k.width*a>80&&k.height*Fn>1+17*P;return{...k,...x,cell:b,dropped:u,sought:m,text:y,fits:T}}),p=c.filter(({fits:d,dropped:u})=>!d&&!u);return t(_,{children:[t("div",{class:"to-two-areas",
ref:o,style:{height:`${Fn}px`},children:c.map(({cell:d,pattern:u,style:m,dropped:h,sought:b,text:k,fits:x,left:y,top:P,width:T,height:w})=>t("div",{class:v(u,h&&"dropped",b&&e.bayes&&"sought"),style:{
...m,left:Fe(y),top:Fe(P),width:Fe(T),height:Fe(w)},title:k,children:x&&!h&&t("span",{children:k})},d))}),p.length<=id&&t("div",{class:"to-two-thin",children:p.map(({cell:d,pattern:u,style:m,text:h})=>t(
"span",{children:[t("i",{class:u,style:m})," ",h]},d))})]})}function aa(e){let{scene:o,send:a}=e,r=[o.chance,...o.cells.map(i=>i.slot),...o.columns.map(i=>i.total)],n=t(g,{kind:"main",onPress:()=>a({do:"\
swap"}),children:"Turn it round"});return t(pt,{kind:"to-two-way",label:"A two-way table",frame:o.frame,send:a,checks:r.some(i=>i&&ct(i)),buttons:o.bayes&&n,children:[t("div",{class:"to-fill-pair",children:[
t(dd,{...e}),t("figure",{children:[t("div",{role:"img","aria-label":"The table's numbers, as a picture",children:o.cells.some(i=>i.icons)?t(cd,{scene:o}):t(pd,{scene:o})}),t("figcaption",{class:"to-sm\
all",children:o.caption})]})]}),t("div",{"aria-live":"polite",children:t(Nt,{slot:o.chance,send:a,children:o.chance&&f("{sought} {equals}",{sought:o.sought,equals:It(o.chance)})})}),o.bayes&&t("detail\
s",{class:"to-two-bayes",children:[t("summary",{children:"The other way round, and Bayes' rule"}),t("p",{children:o.bayes.turned}),t("p",{children:o.bayes.rule}),t("p",{children:o.bayes.numbers})]})]})}var[qt,He]=["150 22.06","150 177.94"],zt=(e,o,a)=>`A90 90 0 ${e} ${o} ${a}`,hd=[`M${qt}${zt(1,0,He)}${zt(0,1,qt)}`,`M${qt}${zt(0,0,He)}${zt(0,0,qt)}`,`M${qt}${zt(1,1,He)}${zt(0,0,qt)}`,`M0 0H300V225H0\
ZM${qt}${zt(1,0,He)}${zt(1,0,qt)}`];function ud({card:e,onDrop:o}){let a=q(null),[r,n]=C([0,0]),i=d=>d.currentTarget,s=d=>{i(d).setPointerCapture(d.pointerId),a.current=[d.pageX,d.pageY]},l=d=>{let u=i(
d).currentCSSZoom??1;a.current&&n([(d.pageX-a.current[0])/u,(d.pageY-a.current[1])/u])},c=()=>{a.current=null,n([0,0])},p=d=>{let m=document.elementsFromPoint(d.clientX,d.clientY).find(h=>h.matches("p\
ath[data-place]"))?.getAttribute("data-place");a.current&&m&&o(Number(m)),c()};return t("div",{class:"to-venn-card",style:{translate:`${r[0]}px ${r[1]}px`},onPointerDown:s,onPointerMove:l,onPointerUp:p,
onPointerCancel:c,children:[t(M,{name:e.name}),t("span",{children:[t("b",{children:e.name}),e.facts.map(d=>t("span",{children:d}))]})]})}function ra({scene:e,send:o}){let{card:a,regions:r}=e,n=i=>{let s=r[i];
a&&s?o({do:"enter",name:a.name,text:s.name}):s?.tap&&o({do:"enter",name:s.tap.name,text:"yes"})};return t(pt,{kind:"to-venn",label:"A Venn diagram",frame:e.frame,send:o,checks:!1,children:t("div",{class:"\
to-venn-both",children:[t("div",{class:"to-venn-pile","aria-live":"polite",children:a&&t(ud,{card:a,onDrop:n},a.name)}),t("div",{class:"to-venn-rings",children:[t("svg",{viewBox:"0 0 300 225",preserveAspectRatio:"\
none","aria-hidden":"true",children:[r.map(({is_shaded:i},s)=>t("path",{d:hd[s],class:v(i&&"shaded"),"data-place":s,onClick:()=>n(s)})),t("circle",{cx:"105",cy:"100",r:"90"}),t("circle",{cx:"195",cy:"\
100",r:"90"})]}),e.sets.map((i,s)=>t("b",{class:`to-venn-set set-${s}`,children:f("{text}: {name}",{text:"AB"[s],name:i})})),r.map(({name:i,members:s,is_shaded:l},c)=>t("button",{type:"button",class:`\
to-venn-region region-${c}`,"aria-label":f("{name}: {listed}{which}",{name:i,listed:G(", ",s)||"empty",which:l?", shaded":""}),onClick:()=>n(c),children:s.map(p=>t("span",{children:[t(M,{name:p})," ",
p]},p))}))]})]})})}var md={"preact/hooks":Je,"preact/jsx-runtime":no,"tableodds-widgets":mo},fd={"tableodds_widgets.boards.event_boards.board":xo,"tableodds_widgets.boards.goods_circle.board":Mo,"tableodds_widgets.board\
s.model.board":Po,"tableodds_widgets.boards.plain.board":qo,"tableodds_widgets.boards.village.board":So,"tableodds_widgets.explorers.bell":Co,"tableodds_widgets.explorers.bluff_habits":To,"tableodds_w\
idgets.explorers.bluffing":Bo,"tableodds_widgets.explorers.card_flips":Ao,"tableodds_widgets.explorers.chain_play":Eo,"tableodds_widgets.explorers.chance_scale":$o,"tableodds_widgets.explorers.deck_gr\
aph":Fo,"tableodds_widgets.explorers.graph_compare":Ho,"tableodds_widgets.explorers.guess_chart":Oo,"tableodds_widgets.explorers.line_ups":jo,"tableodds_widgets.explorers.long_runs":Vo,"tableodds_widg\
ets.explorers.martins_walk":Wo,"tableodds_widgets.explorers.outcome_table":Go,"tableodds_widgets.explorers.rule_sliders":Uo,"tableodds_widgets.explorers.sampler":Zo,"tableodds_widgets.explorers.secret\
_deck":Ko,"tableodds_widgets.explorers.tally_grid":Qo,"tableodds_widgets.explorers.three_cards":Yo,"tableodds_widgets.explorers.throws":Jo,"tableodds_widgets.explorers.tree":ea,"tableodds_widgets.expl\
orers.two_way_table":aa,"tableodds_widgets.explorers.venn":ra};
return module.exports}
