export default function(require){const module={};
"use strict";var xo=Object.defineProperty;var Fr=Object.getOwnPropertyDescriptor;var Dr=Object.getOwnPropertyNames;var Or=Object.prototype.hasOwnProperty;var Ut=(t,e)=>{for(var a in e)xo(t,a,{get:e[a],enumerable:!0})},Wr=(t,e,a,r)=>{if(e&&typeof e=="object"||typeof e=="function")for(let n of Dr(e))!Or.call(t,n)&&n!==a&&xo(t,n,{get:()=>e[n],enumerable:!(r=
Fr(e,n))||r.enumerable});return t};var Ir=t=>Wr(xo({},"__esModule",{value:!0}),t);var Bs={};Ut(Bs,{mount:()=>Fo,shared:()=>Ts,views:()=>$s});module.exports=Ir(Bs);var z,Se,Nr,ft,ko,Xt,Ce,Zt,Te,Mo,yo,$e,Ht=Symbol.for("pv"),to={},oo=[],jr=/^m(i|n|o|s|text|space)$/,Be=Array.isArray,Ee=oo.slice,yt=Object.assign;function kt(t){t&&t.parentNode&&t.remove()}function Yt(t,e,a,r,n){var i={type:t,props:e,key:a,ref:r,__k:null,__:null,__b:0,__e:null,__c:null,constructor:Ht,__v:n||++Se,__i:-1,__u:0};return!n&&z.vnode&&z.vnode(i),i}function _(t){return t.children}function Qt(t,e){this.props=t,this.context=e,this.__g=0}function _t(t,e){if(e!=null){for(var a;e<t.__k.length;e++)if((a=t.__k[e])&&a.__e)return a.__e;if(typeof t.type!=
"function"||t.props.__P)return null}return t.__&&_t(t.__,t.__i+1)}function _o(t){(8&t.__g||(t.__g|=8,ft.push(t),Xt++))&&ko==z.debounceRendering||((ko=z.debounceRendering)||queueMicrotask)(Ae)}function Ae(){
try{for(var t,e,a,r,n,i,s,l=1;ft.length;)if(z.__k&&z.__k(),ft.length>l&&ft.sort(Ce),t=ft.shift(),l=ft.length,t&&8&t.__g&&(n=t.__P)&&(r=(e=t.__v).__e,i=[],s=[],(a=yt({constructor:Ht},e)).__v=e.__v+1,z.
vnode&&z.vnode(a),Po(n,a,e,t.__n,n.namespaceURI,32&e.__u?[r]:null,i,r||_t(e),32&e.__u,s),a.__v=e.__v,a.__.__k[a.__i]=a,Fe(i,a,s),e.__=e.__e=null,a.__e!=r))for(;(a=a.__)&&a.__c&&!a.props.__P;)a.__e=null,
a.__k.some(function(c){return c&&(a.__e=c.__e)})}finally{(Xt=ft.length)&&(ko||queueMicrotask)(Ae)}}function Le(t,e,a,r,n,i,s,l,c,p,d){var u,f,h,m,k,w,x,y=r.__k||oo;for(Be(e)||(e=[e]),c=Vr(a,e,y,c,w=e.
length),u=0;u<w;u++)(h=a.__k[u])!=null&&(f=~h.__i&&y[h.__i]||to,h.__i=u,x=Po(t,h,f,n,i,s,l,c,p,d),m=h.__e,(f.ref!=h.ref||8&f.__u)&&(f.ref&&qo(f.ref,null,h,f),h.ref&&d.push(h.ref,h.__c||m,h)),k=k||m,!(4&
h.__u)||h.__v&&c&&c==f.__e&&typeof h.type=="function"?typeof h.type=="function"&&x!==void 0?c=x:m&&(c=m.nextSibling):c=He(h,c,t,!f.__v),f.__&&(f.__=f.__e=null),h.__u&=-21);return a.__e=k,c}function Vr(t,e,a,r,n){
var i,s,l,c,p,d,u,f,h,m=a.length,k=m,w=0,x=0,y=t.__k=Array(n);for(i=0;i<n;i++)(s=e[i])!=null&&typeof s!="boolean"&&typeof s!="function"?(typeof s!="object"||s.constructor===String?s=y[i]=Yt(null,s):Be(
s)?s=y[i]=Yt(_,{children:s}):s.constructor===Ht&&s.__b?s=y[i]=Yt(s.type,s.props,s.key,s.ref,s.__v):y[i]=s,c=i+w,s.__=t,s.__b=t.__b+1,l=null,~(p=s.__i=Gr(s,a,c,k))&&(k--,(l=a[p])&&(l.__u|=2)),l&&l.__v?
(s.__u|=16,p==c-1?w--:p==c+1?w++:p!=c&&(p>c?w--:w++,x=1)):(~p||(n>m?w--:n<m&&w++),typeof s.type!="function"&&(s.__u|=4))):y[i]=null;if(x){for(d=[],u=[],i=0;i<n;i++)if((s=y[i])&&16&s.__u){for(w=0,f=d.length;w<
f;)d[h=w+f>>1]<s.__i?w=h+1:f=h;d[w]=s.__i,u[i]=w+1}for(w=d.length;i--;)u[i]&&(u[i]==w?w--:y[i].__u|=4)}if(k)for(i=0;i<m;i++)!(l=a[i])||2&l.__u||(l.__e==r&&(r=_t(l)),zo(l,l));return r}function He(t,e,a,r){
var n,i,s,l,c;if(typeof t.type=="function"){if(t.props.__P)return e;if(n=t.__k)for(i=0;i<n.length;i++)(s=n[i])&&(s.__=t,e=He(s,e,a,!1));return e}for(e&&!e.parentNode&&(e=_t(t))&&!e.parentNode&&(e=null),
l=t.__e,c=e;c&&c.nodeType==8;)c=c.nextSibling;for(l!=c&&(!r&&a.moveBefore&&l.parentNode?a.moveBefore(l,e):a.insertBefore(l,e||null)),e=l;(e=e&&e.nextSibling)&&e.nodeType==8&&!e.data.startsWith("$s");)
;return e}function Gr(t,e,a,r){var n,i=t.key,s=t.type,l=e[a],c=l&&!(2&l.__u);if(l===null&&i==null||c&&i==l.key&&s==l.type)return a;if(r>(c?1:0)){for(n=a-1;n>=0;n--)if((l=e[n])&&!(2&l.__u)&&i==l.key&&s==l.type)return n;
for(n=a+1;n<e.length;n++)if((l=e[n])&&!(2&l.__u)&&i==l.key&&s==l.type)return n}return-1}function ze(t,e,a){a==null&&(a=""),e[0]=="-"?t.setProperty(e,a):t[e]=a}function Kt(t,e,a,r,n){var i,s;if(e=="sty\
le")if(typeof a=="string")t.style.cssText=a;else{if(typeof r=="string"&&(t.style.cssText=r=""),r)for(e in r)a&&e in a||ze(t.style,e);if(a)for(e in a)r&&a[e]===r[e]||ze(t.style,e,a[e])}else if(e[0]=="o"&&
e[1]=="n")typeof a!="function"&&(a=null),(t.__e||(t.__e={}))[e]=a,a&&typeof r=="function"||(s=yo[e]||(yo[e]=Ur(e)),(t.__a||(t.__a={}))[e]=Mo,i=e!=(e=e.replace(Te,"$1")),(e=e.slice(2))[0]<"a"&&(e=e.toLowerCase()),
a?t.addEventListener(e,s,i):t.removeEventListener(e,s,i));else{if(n=="http://www.w3.org/2000/svg")e=e.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(e!="width"&&e!="height"&&e!="href"&&e!="l\
ist"&&e!="form"&&e!="tabIndex"&&e!="download"&&e!="rowSpan"&&e!="colSpan"&&e!="role"&&e!="popover"&&e in t)try{return void(t[e]=a??"")}catch{}if(typeof a=="function")return;a==null||a===!1&&e[4]!="-"?
t.removeAttribute(e):t.setAttribute(e,e=="popover"&&a==1?"":a)}}function Ur(t){return function(e){var a=this.__e;if(a){if(a=a[t],e[Zt]==null)e[Zt]=Mo++;else if(e[Zt]<this.__a[t])return;return a(z.event?
z.event(e):e)}}}function Po(t,e,a,r,n,i,s,l,c,p){var d,u,f,h,m,k,w,x,y,C,v,q,U,I,G,xt,Y,N,nt=e.type;if(e.constructor!==Ht)return null;128&a.__u&&(c=32&a.__u,d=a.__c.__z)&&(e.__u|=c,u=i=[],d.nodeType==
8?l=Jt(d,i):i.push(d),l=i[0]||l),(d=z.__b)&&d(e);t:if(typeof nt=="function"){f=s.length;try{if(x=e.props,y=(d=nt.prototype)&&d.render,C=(d=nt.contextType)&&r[d.__c],v=d?C?C.props.value:d.__:r,(h=a.__c)?
(e.__c=h,2&h.__g&&(h.__g|=1)):(y?e.__c=h=new nt(x,v):(e.__c=h=new Qt(x,v),h.constructor=nt,h.render=Zr),C&&C.sub(h),h.state||(h.state={}),h.__n=r,h.__g|=8,h.__h=[],h.__k=[]),y&&(h.__s||(h.__s=h.state),
nt.getDerivedStateFromProps&&(h.__s==h.state&&(h.__s=yt({},h.__s)),yt(h.__s,nt.getDerivedStateFromProps(x,h.__s)))),m=h.props,k=h.state,h.__v=e,a.__c){if(x!==m&&y&&!nt.getDerivedStateFromProps&&h.componentWillReceiveProps&&
h.componentWillReceiveProps(x,v),e.__v==a.__v&&!(8&h.__g)||!(4&h.__g)&&h.shouldComponentUpdate&&h.shouldComponentUpdate(x,h.__s,v)===!1){e.__v!=a.__v&&(h.props=x,h.state=h.__s,h.__g&=-9),e.__e=a.__e,e.
__k=a.__k,e.__k.some(function(K){K&&(K.__=e)}),oo.push.apply(h.__h,h.__k),h.__k=[],h.__h.length&&s.push(h),l=_t(a);break t}h.componentWillUpdate&&h.componentWillUpdate(x,h.__s,v),y&&h.componentDidUpdate&&
h.__h.push(function(){h.componentDidUpdate(m,k,w)})}else y&&!nt.getDerivedStateFromProps&&h.componentWillMount&&h.componentWillMount(),y&&h.componentDidMount&&h.__h.push(h.componentDidMount);h.context=
v,h.props=x,h.__P=t,h.__g&=-5,q=z.__r,U=y?1:25;do h.__g&=-9,q&&q(e),d=h.render(h.props,h.state=h.__s,h.context);while(8&h.__g&&--U);y&&(oo.push.apply(h.__h,h.__k),h.__k=[]),h.state=h.__s,h.getChildContext&&
(r=yt({},r,h.getChildContext())),y&&a.__c&&h.getSnapshotBeforeUpdate&&(w=h.getSnapshotBeforeUpdate(m,k)),I=d&&d.type===_&&d.key==null?d.props.children:d,x.__P&&(d=l,n=(t=x.__P).namespaceURI,c=i=null,a.
props&&a.props.__P!=t&&(a.__k.some(function(K){K&&zo(K,K)}),a.__k=null),l=a.__k&&_t(a,0)),l=Le(t,I,e,a,r,n,i,s,l,c,p),x.__P&&(e.__e=null,l=d),e.__u&=-161,u&&u.some(kt),h.__h.length&&s.push(h),1&h.__g&&
(h.__g&=-4)}catch(K){if(s.length=f,e.__v=null,c||i)if(K&&K.then){if(e.__u|=128|c,i){for(~(Y=i.indexOf(l||void 0))||(Y=i.length);(N=i[Y-1])&&N.nodeType==8;)Y--;for(;Y<i.length;Y++)if(N=i[Y])if(i[Y]=null,
G){if(N==xt)break}else{if(N.nodeType!=8)break;N.data.startsWith("$s")&&(xt=Jt(G=N))}}if(!G){for(;l&&l.nodeType==8&&l.nextSibling;)l=l.nextSibling;G=l}(d=Jt(G=e.__c.__z||(e.__c.__z=G)))?(e.__e=G,l=d):e.
__e=l,l=l&&l.nextSibling}else i&&i.some(kt);else e.__e=a.__e;e.__k||(e.__k=a.__k||[]),e.__k.some(function(qe){qe&&(qe.__=e)}),K&&K.then||Re(e),(d=a.__c)&&d.__v!=e&&((e.__c=d).__v=e),z.__e(K,e,a)}}else
l=e.__e=Kr(a.__e,e,a,r,n,i,s,c,p,t);return(d=z.diffed)&&d(e),l}function Jt(t,e){if(t&&t.nodeType==8&&t.data.startsWith("$s"))for(var a=1;t=t.nextSibling;){if(t.nodeType==8){if(t.data.startsWith("$s"))
a++;else if(t.data.startsWith("/$s")&&!--a)return t}e&&e.push(t)}}function Re(t){t&&(t.__c&&(t.__c.__g|=4),t.__k&&t.__k.some(Re))}function Fe(t,e,a){for(var r=0;r<a.length;)qo(a[r++],a[r++],a[r++]);z.
__c&&z.__c(e,t),t.some(function(n){try{t=n.__h,n.__h=[],t.some(function(i){i.call(n)})}catch(i){z.__e(i,n.__v)}})}function Kr(t,e,a,r,n,i,s,l,c,p){var d,u,f,h,m,k,w,x,y=a.props||to,C=e.props,v=e.type;
if(v=="svg"?n="http://www.w3.org/2000/svg":v=="math"?n="http://www.w3.org/1998/Math/MathML":n||(n="http://www.w3.org/1999/xhtml"),i){for(d=0;d<i.length;d++)if((m=i[d])&&(v?m.localName==v:m.nodeType==3)){
t=m,i[d]=null;break}}if(!t){if(x=p.ownerDocument||document,!v)return x.createTextNode(C);t=x.createElementNS(n,v,C.is?C:p),l&&(z.__m&&z.__m(e,i),l=!1),i=null}if(v){if(p=v=="template"&&t.content||t,i=v==
"textarea"&&C.defaultValue!=null?null:i&&Ee.call(p.childNodes),!l&&i)for(y={},d=0;d<t.attributes.length;d++)y[(m=t.attributes[d]).name]=m.value;for(d in y)m=y[d],d=="dangerouslySetInnerHTML"?f=m:d=="c\
hildren"||d in C||d=="value"&&"defaultValue"in C||d=="checked"&&"defaultChecked"in C||Kt(t,d,null,m,n);for(d in C)m=C[d],d=="children"?h=m:d=="dangerouslySetInnerHTML"?u=m:d=="value"?k=m:d=="checked"?
w=m:l&&typeof m!="function"||y[d]===m||Kt(t,d,m,y[d],n);u?(l||f&&(u.__html==f.__html||u.__html==t.innerHTML)||(t.innerHTML=u.__html),e.__k=[]):(f&&(t.textContent=""),(v=="foreignObject"||n=="http://ww\
w.w3.org/1998/Math/MathML"&&jr.test(v))&&(n="http://www.w3.org/1999/xhtml"),Le(p,h,e,a,r,n,i,s,i?i[0]:a.__k&&_t(a,0),l,c),i&&i.some(kt)),l&&v!="textarea"||(d="value",v=="progress"&&k==null?t.removeAttribute(
d):k==null||k===t[d]&&(v!="progress"||k)||Kt(t,d,k,y[d],n),d="checked",w!=null&&w!=t[d]&&Kt(t,d,w,y[d],n))}else y===C||l&&t.data==C||(t.data=C);return t}function qo(t,e,a,r){try{typeof t=="function"?e?
e.__x=t(e)||1:r&&(r=r.__c||r.__e)&&(e=r.__x)&&(r.__x=null,typeof e=="function"?e():t(null)):t.current=e}catch(n){z.__e(n,a)}}function zo(t,e,a){var r,n,i,s;if(z.unmount&&z.unmount(t),!(r=t.ref)||r.current&&
r.current!=t.__e||qo(r,null,e,t),r=t.__c){if(r.componentWillUnmount)try{r.componentWillUnmount()}catch(l){z.__e(l,e)}r.__P=r.__n=null}if(r=t.__k)for(s=0;s<r.length;s++)r[s]&&zo(r[s],e,typeof t.type!="\
function"||a&&!t.props.__P);a||((r=t.__c)&&(r=r.__z)&&(n=Jt(r,i=[]))&&(r==t.__e&&i.some(kt),kt(n),kt(r)),kt(t.__e)),t.__e=t.__c=t.__=null}function Zr(t,e,a){return this.constructor(t,a)}function So(t,e){
var a,r,n,i;z.__&&z.__(t,e),e.nodeType==9&&(e=e.documentElement),r=(a=t&&32&t.__u)?null:e.__k,e.__k=Yt(_,{children:[t]}),n=[],i=[],Po(e,e.__k,r||to,to,e.namespaceURI,r?null:e.firstChild?Ee.call(e.childNodes):
null,n,r?r.__e:e.firstChild,a,i),Fe(n,e.__k,i),e.__k.props.children=null}function De(t){function e(a){var r,n;return this.getChildContext||(r=new Set,(n={})[e.__c]=this,this.getChildContext=function(){return n},this.shouldComponentUpdate=function(i){this.props.value!=i.value&&
r.forEach(function(s){s.__g|=4,_o(s)})},this.sub=function(i){r.add(i);var s=i.componentWillUnmount;i.componentWillUnmount=function(){r.delete(i),s&&s.call(i)}}),a.children}return e.__c="__cC"+$e++,e.__=
t,e.Provider=(e.Consumer=function(a,r){return a.children(r)}).contextType=e,e}z={__e:function(t,e,a,r){for(var n,i,s;e=e.__;)if((n=e.__c)&&(e=n.__v)&&!(1&n.__g)){n.__g|=4;try{if((s=(i=n.constructor)&&i.getDerivedStateFromError)&&n.setState(i.getDerivedStateFromError(t)),n.componentDidCatch&&
(n.componentDidCatch(t,r||{}),s=1),s&&8&n.__g)return void(n.__g|=2)}catch(l){t=l}}throw Xt=0,t}},Se=0,Nr=function(t){return t!=null&&t.constructor===Ht},Qt.prototype.setState=function(t,e){var a=this.
__s;a&&a!=this.state||(a=this.__s=yt({},this.state)),typeof t=="function"&&(t=t(yt({},a),this.props)),t&&(yt(a,t),this.__v&&(e&&this.__k.push(e),_o(this)))},Qt.prototype.forceUpdate=function(t){this.__v&&
(this.__g|=4,t&&this.__h.push(t),_o(this))},Qt.prototype.render=_,ft=[],Xt=0,Ce=function(t,e){return t.__v.__b-e.__v.__b},Zt=Symbol(),Te=/(PointerCapture)$|Capture$/i,Mo=0,yo={},$e=0;var Ao={};Ut(Ao,{useCallback:()=>Qr,useContext:()=>Bo,useDebugValue:()=>Jr,useEffect:()=>E,useErrorBoundary:()=>Xr,useId:()=>tn,useImperativeHandle:()=>Yr,useLayoutEffect:()=>R,useMemo:()=>$o,useReducer:()=>Ze,
useRef:()=>M,useState:()=>S});var Ue,F,Oe,Co=Object.is,zt=0,Ke=[],eo=[],H=z,We=H.__r,Ie=H.diffed,Ne=H.__c,je=H.unmount;function Mt(t){var e=Ue++;H.__h&&H.__h(F,e,zt||t),zt=0;var a=F.__H||(F.__H={__:[],__h:[]});return a.__[e]||(a.__[e]=
{})}function S(t){return zt=1,Ze(Qe,t)}function Ze(t,e,a){var r,n=Mt(2);return n.t=t,n.__c||(n.__=[a?a(e):Qe(void 0,e),function(i){var s=(n.__N||n.__)[0],l=n.t(s,i);Co(s,l)||(n.__N=[l,n.__[1]],n.__c.setState(
{}))}],n.__c=F,F.__f||(F.__f=!0,F.shouldComponentUpdate=(r=F.shouldComponentUpdate,function(i,s,l){var c=this.__H;if(!c)return!0;var p=!1,d=this.props!=i;if(c.__.some(function(f){f.__N&&(p=!0,Co(f.__[0],
f.__N[0])||(d=!0))}),r){var u=r.call(this,i,s,l);return p?u||d:u}return!p||d}))),n.__}function E(t,e){var a=Mt(3);!H.__s&&Eo(a.__H,e)&&(a.__P=!0,a.__=t,a.u=e,F.__H.__h.push(a))}function R(t,e){var a=Mt(
4);!H.__s&&Eo(a.__H,e)&&(a.__P=!1,a.__=t,a.u=e,F.__h.push(a))}function M(t){return zt=5,$o(function(){return{current:t}},[])}function Yr(t,e,a){zt=6,R(function(){if(typeof t=="function"){var r=t(e());
return function(){t(null),typeof r=="function"&&r()}}if(t)return t.current=e(),function(){return t.current=null}},a==null?a:a.concat(t))}function $o(t,e){var a=Mt(7);return Eo(a.__H,e)&&(a.__=t(),a.__H=
e),a.__}function Qr(t,e){return zt=8,$o(function(){return t},e)}function Bo(t){var e=F.context[t.__c],a=Mt(9);return a.c=t,e?(a.__==null&&(a.__=!0,e.sub(F)),e.props.value):t.__}function Jr(t,e){H.useDebugValue&&
H.useDebugValue(e?e(t):t)}function Xr(t){var e=Mt(10),a=S();return e.__=t,F.componentDidCatch||(F.componentDidCatch=function(r,n){e.__&&e.__(r,n),a[1](r)}),[a[0],function(){return a[1]()}]}function tn(){
for(var t=Mt(11),e=F.__v;!t.__;){var a=e.__c||e,r=a.__m||!e.__&&(a.__m=["P0",0]);r&&(t.__=r[0]+"-"+r[1]++),e=e.__}return t.__}function Ye(t){for(var e,a=[],r=function(){try{Rt(e)}catch(n){t?H.__e(n,{__:(e=
e.__P)&&e.__v}):(e.__c=function(){throw n},a.push(e))}};e=eo.shift();)r();eo=a}function on(){var t;do for(Ye(1);t=Ke.shift();){var e=t.__H;if(t.__P&&e)try{e.__h.some(Rt),e.__h.some(To),e.__h=[]}catch(a){
e.__h=[],H.__e(a,t.__v)}}while(eo.length)}H.__k=Ye,H.__r=function(t){We&&We(t);var e=t.__c,a=e.__H;a&&(F==e?e.__h=[]:(a.__h.some(Rt),a.__h.some(To)),a.__h=[],a.__.some(function(r){r.__N&&(r.__=r.__N),
r.u=r.__N=void 0})),F=e,Ue=0},H.diffed=function(t){Ie&&Ie(t);var e=t.__c;e&&e.__H&&(e.__H.__h.length&&Ge(Ke.push(e)),e.__H.__.some(function(a){a.u&&(a.__H=a.u)})),F=null},H.__c=function(t,e){e.some(function(a){
try{a.__h.some(Rt),a.__h=a.__h.filter(function(r){return!r.__||To(r)})}catch(r){a.__h=[function(){throw r}]}}),Ne&&Ne(t,e)},H.unmount=function(t){je&&je(t);var e,a,r=t.__c;r&&r.__H&&(r.__H.__.some(function(n){
try{if(n.__P&&n.__c){if(a===void 0){for(a=t.__;a&&(!a.__c||!a.__c.__P);)a=a.__;a=a&&a.__c}n.__P=a,Ge(eo.push(n))}else Rt(n)}catch(i){e=i}}),r.__H=void 0,e&&H.__e(e,r.__v))};var Ve=typeof requestAnimationFrame==
"function";function en(t){var e=function(){clearTimeout(a),Ve&&cancelAnimationFrame(r),setTimeout(t)},a=setTimeout(e,35),r=Ve&&requestAnimationFrame(e)}function Ge(t){t!=1&&Oe==H.requestAnimationFrame||
((Oe=H.requestAnimationFrame)||en)(on)}function Rt(t){var e=t.__c;typeof e=="function"&&(t.__c=void 0,e())}function To(t){t.__c=t.__()}function Eo(t,e){return!t||t.length!=e.length||e.some(function(a,r){
return!Co(a,t[r])})}function Qe(t,e){return typeof e=="function"?e(t):e}var an=/\.(json|csv|txt)$/i;var rn=t=>!isSecureContext&&navigator.userAgent.includes("Chrome/")&&!an.test(t),nn=`onmessage = ({ data: { blob, name } }) =>
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: name }).click();`;function Je(t,e){if(rn(e)){sn(t,e);return}let a=document.createElement("a");Object.assign(a,
{href:URL.createObjectURL(t),download:e}).click(),setTimeout(()=>URL.revokeObjectURL(a.href),6e5)}function sn(t,e){let a=document.createElement("iframe"),r=document.querySelector("script[nonce]")?.nonce??
"";a.sandbox.add("allow-scripts","allow-downloads"),a.hidden=!0,a.srcdoc=`<script nonce="${r}">${nn}<\/script>`,a.onload=()=>a.contentWindow?.postMessage({blob:t,name:e},"*"),document.body.append(a),setTimeout(
()=>a.remove(),6e5)}function Lo({name:t,text:e,is_base64:a}){let r=a?Uint8Array.from(atob(e),n=>n.charCodeAt(0)):e;Je(new Blob([r]),t)}function Xe(t){return btoa(Array.from(t,e=>String.fromCharCode(e)).join(""))}async function Ft(t,e){
let a=new Uint8Array(await t.slice(0,e+1).arrayBuffer());return{name:t.name,base64:Xe(a)}}function ln(t,e){let a=[],r=-1;for(let n of t)n.base64.length>r&&(a.push([]),r=e),a.at(-1)?.push(n),r-=n.base64.
length;return a}var ao=class{#t;#a=`${Math.random().toString(36).slice(2)} `;#e=new Map;#o=new Set;#r;#n=0;#i=0;constructor(e){this.#t=e}get busy(){return this.#i<this.#n}owns(e){return e.startsWith(this.#a)}update(){
let e=this.#t.get("_answered");this.owns(e)&&(this.#i=Number(e.slice(this.#a.length))),!this.busy&&!this.#o.size&&this.#e.clear()}send(e){this.flush(),this.#s(e)}text(e){return this.#e.get(e)??this.#t.
get("_boxes").typed[e]}longest(e){return this.#t.get("_boxes").longest[e]}write(e,a){this.#e.set(e,a),this.#o.add(e),this.#r??=setTimeout(()=>this.flush(),300)}catchUp(){if(Object.keys(this.#t.get("_b\
oxes").longest).length)try{this.#t.send({do:"catch_up"})}catch{}}flush(){let e=this.#o.size>0;clearTimeout(this.#r),this.#r=void 0;for(let a of this.#o)this.#s({do:"write",box:a,text:this.#e.get(a)});
return this.#o.clear(),e}#s(e){this.#n+=1,this.#t.send({...e,ticket:`${this.#a}${this.#n}`})}};var Ro={};Ut(Ro,{Fragment:()=>_,jsx:()=>o,jsxAttr:()=>fn,jsxDEV:()=>o,jsxEscape:()=>ea,jsxTemplate:()=>hn,jsxs:()=>o});var dn=/["&<]/;function Ho(t){if(!t.length||!dn.test(t))return t;for(var e=0,a=0,r="",n="";a<t.length;a++){switch(t.charCodeAt(a)){case 34:n="&quot;";break;case 38:n="&amp;";break;case 60:n="&lt;";break;default:
continue}a!=e&&(r+=t.slice(e,a)),r+=n,e=a+1}return a!=e&&(r+=t.slice(e,a)),r}var oa=Symbol.for("pv"),cn=0,pn=Array.isArray;function o(t,e,a,r,n,i){e||(e={});var s,l,c=e;if("ref"in c&&typeof t!="functi\
on")for(l in c={},e)l=="ref"?s=e[l]:c[l]=e[l];var p={type:t,props:c,key:a,ref:s,__k:null,__:null,__b:0,__e:null,__c:null,constructor:oa,__v:--cn,__i:-1,__u:0};return(n||i)&&(p.__source=n,p.__self=i),z.
vnode&&z.vnode(p),p}function hn(t){var e=o(_,{tpl:t,exprs:[].slice.call(arguments,1)});return e.key=e.__v,e}var ta={},un=/[A-Z]/g;function fn(t,e){if(z.attr){var a=z.attr(t,e);if(typeof a=="string")return a}
if(e=(function(s){return s!=null&&typeof s=="object"&&typeof s.valueOf=="function"?s.valueOf():s})(e),t=="ref"||t=="key")return"";if(t=="style"&&typeof e=="object"){var r="";for(var n in e){var i=e[n];
i!=null&&i!==""&&(r=r+(n[0]=="-"?n:ta[n]||(ta[n]=n.replace(un,"-$&").toLowerCase()))+":"+i+";")}return t+'="'+Ho(r)+'"'}return e==null||e===!1||typeof e=="function"||typeof e=="object"?"":e===!0?t:t+'\
="'+Ho(""+e)+'"'}function ea(t){if(t==null||typeof t=="boolean"||typeof t=="function")return null;if(typeof t=="object"){if(t.constructor===oa)return t;if(pn(t)){for(var e=0;e<t.length;e++)t[e]=ea(t[e]);
return t}}return Ho(""+t)}var mn=300,aa=De(null);function V(){let t=Bo(aa);if(!t)throw new Error("A control was drawn outside any widget.");return t}function Fo(t,e,a){let r=new ao(t),n=c=>r.send(c),i=()=>r.flush(),s=()=>{let c=e.
contains(document.activeElement);r.update(),So(o(aa.Provider,{value:{link:r,error:t.get("error"),redraw:s},children:o(a,{scene:t.get("scene"),send:n})}),e);let p=document.activeElement,d=!e.contains(p)||
p?.closest("[inert]");c&&(d||p?.matches("section:focus-visible"))&&gn(e)};for(let c of["scene","error","_boxes","_answered"])t.on(`change:${c}`,s);t.on("msg:custom",c=>r.owns(c.ticket)&&Lo(c)),e.addEventListener(
"focusout",i);let l=new AbortController;return addEventListener("beforeunload",c=>r.flush()&&c.preventDefault(),l),addEventListener("focus",()=>setTimeout(()=>e.offsetParent&&r.catchUp(),mn),l),s(),()=>{
l.abort(),i(),So(null,e)}}function gn(t){([...t.querySelectorAll("[data-home]")].find(r=>!r.closest("[inert]"))??t.querySelector("section"))?.focus({preventScroll:!0})}var No={};Ut(No,{Art:()=>P,Button:()=>g,DataTable:()=>W,Drawing:()=>it,FileDrop:()=>Wo,Fold:()=>L,Menu:()=>Z,Problem:()=>B,SeatMark:()=>D,Section:()=>$,Slider:()=>Oo,Switch:()=>st,TablePreview:()=>Io,
TextBox:()=>qt,WAYS:()=>Dt,classes:()=>b,inBatches:()=>ln,mount:()=>Fo,once:()=>A,readFile:()=>Ft,saveFile:()=>Lo,toBase64:()=>Xe,useBox:()=>lt,useChosen:()=>Pt,useConnection:()=>V});function A(t){return e=>{(e instanceof KeyboardEvent?e.repeat:e.detail>1)||t()}}function j({scene:t,send:e},a){return A(()=>a!==void 0&&t.moves.includes(a)&&e({do:"move",moment:t.moment,move:a}))}var ra=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="2.5" stroke-linejoin="round" stroke-linecap="round">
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
`;var na=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="2" stroke-linejoin="round" stroke-linecap="round">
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
`;var ia=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="2" stroke-linejoin="round" stroke-linecap="round">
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
`;var sa=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="2.5" stroke-linejoin="round" stroke-linecap="round">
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
`;var la=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="2.5" stroke-linejoin="round" stroke-linecap="round">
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
`;var da=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="6" stroke-linejoin="round" stroke-linecap="round">
  <path d="M31 32q-9-8 0-16q4-4 1-9M52 32q-9-8 0-16q4-4 1-9M73 32q-9-8 0-16q4-4 1-9" fill="none" stroke="#4b93d1" stroke-width="9"/>
  <path d="M5 48h90q-1 26-25 37v9h-40v-9q-24-11-25-37z" fill="#4b93d1"/>
  <path d="M5 49a45 9 0 0 1 90 0a45 9 0 0 1-90 0z" fill="#ffd98a"/>
  <path d="M24 68q26 11 52 0" fill="none" stroke="#dff0ff" stroke-width="6"/>
</svg>
`;var ca=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="6" stroke-linejoin="round" stroke-linecap="round">
  <path d="M50 80q-8 9 2 12q8 2 12 3" fill="none" stroke="#b65aa5" stroke-width="7"/>
  <path d="M50 70l-10 13h20z" fill="#b65aa5"/>
  <path d="M50 73c-42-13-44-69 0-69c44 0 42 56 0 69z" fill="#c05cad"/>
  <path d="M33 32q1-12 12-15" fill="none" stroke="#fbe3f6" stroke-width="8"/>
</svg>
`;var pa=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="2.5" stroke-linejoin="round" stroke-linecap="round">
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
`;var ha=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="2.5" stroke-linejoin="round" stroke-linecap="round">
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
`;var ua=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="2.5" stroke-linejoin="round" stroke-linecap="round">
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
`;var fa=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="2.5" stroke-linejoin="round" stroke-linecap="round">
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
`;var ma=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="2.2" stroke-linejoin="round" stroke-linecap="round">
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
`;var ga=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="2.5" stroke-linejoin="round" stroke-linecap="round">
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
`;var va=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="2.5" stroke-linejoin="round" stroke-linecap="round">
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
`;var ba=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="6" stroke-linejoin="round" stroke-linecap="round">
  <path d="M34 18l56-12v62a17 15 0 1 1-13-14v-23l-30 7v40a19 16 0 1 1-13-15z" fill="#f0b823"/>
</svg>
`;var wa=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="2" stroke-linejoin="round" stroke-linecap="round">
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
`;var xa=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="6" stroke-linejoin="round" stroke-linecap="round">
  <circle cx="50" cy="50" r="45" fill="#e9a91f"/>
  <circle cx="50" cy="50" r="36" fill="#c98a12" stroke="none"/>
  <path d="M50 18l9.5 21l23 2.5l-17 15.5l4.5 22.5l-20-11l-20 11l4.5-22.5l-17-15.5l23-2.5z" fill="#fff0a8" stroke-width="3.5"/>
</svg>
`;var ka=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="2.5" stroke-linejoin="round" stroke-linecap="round">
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
`;var ya=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M30 70V92M42 72V92M60 72V92M70 70V92" fill="none" stroke-width="7"/>
  <path d="M20 62A13 13 0 0 1 20 38A14 14 0 0 1 42 26A14 14 0 0 1 66 28A14 14 0 0 1 80 50A14 14 0 0 1 66 73A14 14 0 0 1 43 76A14 14 0 0 1 20 62Z" fill="#fffef5"/>
  <ellipse cx="80" cy="42" rx="13" ry="16" fill="#5c4a3a"/>
  <path d="M70 32Q58 30 58 42Q68 44 70 32Z" fill="#5c4a3a"/>
  <circle cx="84" cy="38" r="3" fill="#fff" stroke="none"/>
</svg>
`;var _a=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="2.5" stroke-linejoin="round" stroke-linecap="round">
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
`;var Ma=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="2.5" stroke-linejoin="round" stroke-linecap="round">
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
`;var Pa=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M27.5 49.5l36.5-17l8.5 18l-36.5 17z" fill="#f08c5c"/>
  <path d="M12.5 50l-6.5 3q-3.5 1.5-2 5l10.5 22q1.5 3.5 5 2l6.5-3zM74 21l6.5-3q3.5-1.5 5 2l10.5 22q1.5 3.5-2 5l-6.5 3z" fill="#e2582d"/>
  <path d="M50.5 23q-2.5-6 3.5-9l8.5-4q6-3 9 3.5l20.5 43.5q3 6.5-3.5 9.5l-8 3.5q-6.5 3-9.5-3.5z" fill="#e2582d"/>
  <path d="M29 33.5q-3-6.5-9.5-3.5l-8 3.5q-6.5 3-3.5 9.5l20.5 43.5q3 6.5 9 3.5l8.5-4q6-3 3.5-9z" fill="#e2582d"/>
</svg>
`;var qa=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3" stroke-linejoin="round" stroke-linecap="round">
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
`;var za=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="2" stroke-linejoin="round" stroke-linecap="round">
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
`;var Sa=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M50 4L68 33L83 76L60 68L62 94H38L40 68L17 76L32 33Z" fill="#9aa7b1"/>
  <path d="M50 4L68 33L83 76L60 68L50 58Z" fill="#66757f"/>
  <path d="M50 58L40 68M39 79H61M39 87H61" fill="none"/>
</svg>
`;var Ca=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M50 50a5 5 0 0 1 10 0a12 12 0 0 1-24 0a19 19 0 0 1 38 0a26 26 0 0 1-52 0a33 33 0 0 1 58-21" fill="none" stroke="#e9b872" stroke-width="7"/>
</svg>
`;var Ta=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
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
`;var $a=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M43 78v9a7 7 0 0 0 14 0v-9Z" fill="#ef7b8b"/>
  <path d="M24 40C22 6 78 6 76 40C80 68 66 82 50 82C34 82 20 68 24 40Z" fill="#d9a25c"/>
  <path d="M31 18C10 14 0 48 9 62C24 62 30 40 31 18ZM69 18C90 14 100 48 91 62C76 62 70 40 69 18Z" fill="#7a4a24"/>
  <ellipse cx="50" cy="65" rx="17" ry="14" fill="#fff3dc" stroke="none"/>
  <circle cx="39" cy="42" r="2.6" fill="#33261a"/>
  <circle cx="61" cy="42" r="2.6" fill="#33261a"/>
  <path d="M44 56h12l-6 7Z" fill="#33261a"/>
  <path d="M50 63q-3 10-11 5M50 63q3 10 11 5" fill="none"/>
</svg>
`;var Ba=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M68 50L95 28Q89 50 95 72Z" fill="#2a79b5"/>
  <path d="M34 31Q46 10 62 34ZM40 68Q50 86 58 66Z" fill="#2a79b5"/>
  <path d="M4 51C20 20 60 22 77 50C60 78 20 80 4 51Z" fill="#62b9e8"/>
  <path d="M32 38Q40 50 32 63M46 43q5 7 0 14M57 45q4 5 0 10" fill="none"/>
  <circle cx="21" cy="47" r="2.5" fill="#33261a"/>
</svg>
`;var Ea=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M40 4L56 26M60 4L44 26" fill="none" stroke-width="5"/>
  <path d="M18 56V92H82V56Z" fill="#c98f52"/>
  <path d="M39 92V76a11 11 0 0 1 22 0V92Z" fill="#4a2f17"/>
  <path d="M50 16L96 60Q50 70 4 60Z" fill="#ecc565"/>
  <path d="M44 34L30 54M56 34L70 54M50 40V57" fill="none" stroke="#a9812a"/>
</svg>
`;var Aa=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M9 48Q0 56 3 68" fill="none"/>
  <path d="M25 66v22h12V66ZM58 66v22h12V66Z" fill="#6f4322"/>
  <path d="M9 56C6 28 34 20 52 22L68 50L62 74V92H47V77l-6 2-5-4-6 4-3-3V92H12Z" fill="#9a6232"/>
  <path d="M48 26C50 4 80 4 85 30C88 46 84 62 90 70Q94 73 98 68L99 77C84 88 74 72 72 56C56 58 46 44 48 26Z" fill="#ab7240"/>
  <path d="M56 26C38 18 36 52 52 52Q60 44 56 26Z" fill="#7d4c27"/>
  <path d="M70 48C76 62 94 60 99 40C90 52 80 50 76 44Z" fill="#fffef5" stroke-width="2.5"/>
  <path d="M60 12l-3-7M66 10V2M72 12l4-7" fill="none"/>
  <circle cx="72" cy="31" r="2" fill="#33261a"/>
</svg>
`;var La=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M50 14V88M30 90H70M14 26H86" fill="none" stroke-width="6"/>
  <path d="M18 26L6 56M18 26L30 56M82 26L70 56M82 26L94 56" fill="none"/>
  <path d="M2 56H34Q18 78 2 56ZM66 56H98Q82 78 66 56Z" fill="#d9772f"/>
  <circle cx="50" cy="14" r="7" fill="#ecc565"/>
</svg>
`;var Ha=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M34 26C8 42 10 78 35 91H65C90 78 92 42 66 26Z" fill="#d9772f"/>
  <rect x="26" y="11" width="48" height="16" rx="7" fill="#b75a1c"/>
  <path d="M21 59l10-11 9 14 10-14 10 14 9-14 10 11" fill="none" stroke="#ffeccb" stroke-width="5"/>
</svg>
`;var Ra=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M26 16Q46 0 68 14C84 46 68 80 30 95C44 68 38 44 26 16Z" fill="#fffef5"/>
  <path d="M26 16Q46 0 68 14L73 30Q52 22 34 36Z" fill="#e8c56f"/>
  <path d="M62 42Q62 62 51 75" fill="none" stroke="#c9bd9a"/>
  <circle cx="49" cy="17" r="3" fill="#33261a"/>
</svg>
`;var Fa=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M44 70V95H56V70Z" fill="#7a4a24"/>
  <path d="M50 4L72 34H62L82 58H68L88 78H12L32 58H18L38 34H28Z" fill="#8fc06a"/>
</svg>
`;var Do=new Map([["baker",ra],["concert",na],["contest",ia],["drummer",sa],["explorer",la],["food",da],["fun",ca],["gardener",pa],["helper",ha],["juggler",ua],["knight",fa],["lamb-back",ma],["lamb",ga],
["magician",va],["music",ba],["party",wa],["points",xa],["ranger",ka],["sheep",ya],["shepherd",_a],["singer",Ma],["strength",Pa],["traveller",qa],["winter",za],["arrowhead",Sa],["back",Ca],["berry",Ta],
["dog",$a],["fish",Ba],["hut",Ea],["martin",Aa],["post",La],["pot",Ha],["tooth",Ra],["tree",Fa]]);function b(...t){return t.filter(Boolean).join(" ")}var Dt={ArrowRight:1,ArrowDown:1,ArrowLeft:-1,ArrowUp:-1};function $({kind:t,label:e,onKey:a,...r}){let n=i=>{i.ctrlKey||i.metaKey||(i.key!=="Escape"&&
i.stopPropagation(),i.altKey||a?.(i))};return o("section",{class:`to ${t}`,"aria-label":e,tabIndex:-1,"data-lm-suppress-shortcuts":"true",onKeyDown:n,...r})}function B({otherwise:t}){return o("p",{class:"\
to-error",role:"alert",children:V().error||t||null})}function L({summary:t,children:e}){return o("details",{children:[o("summary",{children:t}),e]})}function W({header:t,rows:e}){return o("table",{children:[
o("thead",{children:o("tr",{children:t.map(a=>o("th",{scope:"col",children:a}))})}),o("tbody",{children:e.map(([a,...r])=>o("tr",{children:[o("th",{scope:"row",children:a}),r.map(n=>o("td",{children:n}))]}))})]})}
function it({html:t,kind:e}){let a=M(null);return R(()=>{let r=a.current;if(!r)return;let n=()=>[...r.querySelectorAll("details")],i=l=>l.firstElementChild?.textContent,s=new Set(n().filter(l=>l.open).
map(i));r.innerHTML=t;for(let l of n())l.open=s.has(i(l))},[t]),o("div",{class:b("to-drawing",e),ref:a})}function P({name:t,kind:e}){let a=Do.get(t.toLowerCase())??Do.get("sheep")??"";return o("span",{class:b("to-art",e),dangerouslySetInnerHTML:{__html:a}})}function D({seat:t}){return o("span",{class:`to-seat-mark seat-${t%4}`,"aria-hidden":"true",children:t+1})}function g({kind:t,off:e,onPress:a,...r}){let n=i=>e||a?.(i);return o("button",{type:"button",class:b("to-button",t),"aria-disabled":e,onClick:n,...r})}function Pt({value:t,onChange:e}){let{link:a,redraw:r}=V(),
n=M(null);a.busy||(n.current=null);let i=s=>{n.current={value:s},e(s),r()};return[n.current?n.current.value:t,i]}function st(t){let[e,a]=Pt(t);return o("label",{class:"to-field",children:[o("input",{type:"\
checkbox",checked:e,onChange:r=>a(r.currentTarget.checked)}),t.label]})}function Z({options:t,unlabelled:e,...a}){let[r,n]=Pt(a),i=s=>n(t[s]??r);return o("label",{class:"to-field",children:[!e&&a.label,
o("select",{"aria-label":a.label,value:r,onChange:s=>i(s.currentTarget.selectedIndex),children:t.map(s=>o("option",{value:s,children:s}))})]})}function Oo({least:t,most:e,...a}){let[r,n]=Pt(a),[i,s]=S(
null),l=c=>{s(null),n(c.valueAsNumber)};return o("label",{class:"to-field",children:[a.label,o("input",{type:"range",min:t,max:e,value:i??r,onInput:c=>s(c.currentTarget.valueAsNumber),onChange:c=>l(c.
currentTarget)}),o("b",{"aria-hidden":"true",children:i??r})]})}function lt(t,e=""){let{link:a,redraw:r}=V(),n=i=>{a.write(t,i),r()};return{text:a.text(t)??e,longest:a.longest(t),write:n}}function qt({
box:t,rows:e,size:a,placeholder:r,onLeave:n,children:i}){let s={value:t.text,maxLength:t.longest,placeholder:r,onInput:l=>t.write(l.currentTarget.value),onChange:n};return e?o("label",{children:[i,o("\
textarea",{rows:e,...s})]}):o("label",{class:"to-row",children:[i,o("input",{type:"text",size:a,autocomplete:"off",...s})]})}function Wo({many:t,onFiles:e,children:a}){let r=s=>s?.length&&e([...s]),n=s=>{
s.preventDefault(),s.stopPropagation(),s.type==="drop"&&r(s.dataTransfer?.files)},i=s=>{r(s.files),s.value=""};return o("label",{class:"to-drop",onDragOver:n,onDrop:n,children:[a," ",o("input",{type:"\
file",multiple:t,onChange:s=>i(s.currentTarget)})]})}function Da({options:t,...e}){let[a,r]=Pt(e);return o("select",{"aria-label":e.label,value:a,onChange:n=>r(n.currentTarget.value),children:t.map(({value:n,label:i})=>o("option",{value:n,children:i}))})}
function Jn({row:t,scene:e,onCorrect:a}){let[r,n]=Pt({label:`Use line ${t.line}`,value:t.state==="taken",onChange:s=>a({what:s?"keep":"skip",value:"",place:t.line})}),i=t.state==="taken"||t.state==="l\
eft";return o("tr",{class:b(t.state,t.is_asked&&"asked"),children:[o("th",{scope:"row",children:i?o("label",{children:[o("input",{type:"checkbox","aria-label":`Use line ${t.line}`,checked:r,onChange:s=>n(
s.currentTarget.checked)}),t.line]}):o("span",{children:t.line})}),o("td",{class:"to-read-as",children:t.said}),e.columns.map(({role:s,is_asked:l},c)=>o("td",{class:b(s==="unused"&&"unused",l&&"asked"),
children:o("span",{title:t.cells[c],children:t.cells[c]})}))]})}function Xn({scene:t,onCorrect:e}){let a=M(null);E(()=>{let[i,s]=[a.current,a.current?.querySelector("tr.asked")];i&&s&&(i.scrollTop=s.offsetTop-
i.clientHeight/2)},[t.question]);let[r,n]=S(!1);return E(()=>n(!!a.current&&a.current.scrollWidth>a.current.clientWidth)),o(_,{children:[o("p",{class:"to-small",children:["Choose what each column is, \
and untick any line that does not belong."," ",r&&t.columns.length>1&&o("b",{children:"Scroll sideways for more columns."})," ",t.hidden]}),o("section",{class:"to-rows","aria-label":"The rows as read",
ref:a,children:o("table",{children:[o("thead",{children:o("tr",{children:[o("th",{scope:"col",children:"Line"}),o("th",{scope:"col",children:t.noun}),t.columns.map(({place:i,letters:s,role:l,is_asked:c})=>o(
"th",{scope:"col",class:b(l==="unused"&&"unused",c&&"asked"),children:[o("small",{children:["Column ",s]}),o(Da,{label:`What column ${s} is`,value:l,options:t.roles,onChange:p=>e({what:"role",value:p,
place:i})})]}))]})}),o("tbody",{children:t.rows.map(i=>o(Jn,{row:i,scene:t,onCorrect:e},i.line))})]})})]})}function Io({scene:t,onCorrect:e,onKeep:a,onCancel:r,takesFocus:n=!0,cancel:i="Cancel"}){let s=M(
null);E(()=>{n&&s.current?.focus()},[t.source,n]);let l=c=>p=>{p.detail>1||(s.current?.focus({preventScroll:!0}),e({what:"answer",value:"",place:c}))};return o("section",{class:"to-table-preview","ari\
a-label":"Check the rows",tabIndex:-1,ref:s,children:[o("p",{class:"to-source",children:[o("b",{children:"Check the rows"})," ",o("span",{children:t.source})]}),o("div",{class:b(t.question&&"to-doubt"),
children:[o("p",{"aria-live":"polite",children:t.question}),o("div",{class:"to-row",children:t.answers.map((c,p)=>o(g,{onPress:l(p),children:c}))})]}),o("p",{class:"to-error",role:"alert",children:t.problem||
null}),o("div",{class:"to-row to-settings",children:t.settings.map(({what:c,...p})=>o("span",{class:"to-field",children:[p.label,o(Da,{...p,onChange:d=>e({what:c,value:d,place:0})})]},c))}),t.rows.length>
0&&o(Xn,{scene:t,onCorrect:e}),o("p",{"aria-live":"polite",children:t.summary}),o("div",{class:"to-row",children:[t.button&&o(g,{kind:"main",onPress:c=>c.detail<2&&a(),children:t.button}),o(g,{onPress:r,
children:i}),t.question&&o("span",{class:"to-small",children:"Answer the question above to go on."})]})]})}var jo=()=>matchMedia("(prefers-reduced-motion: reduce)").matches;function O(t,e,a){t&&!jo()&&t.animate(e,{fill:"backwards",easing:"ease",...a})}var St=[{scale:"0 1"},{scale:"1 1"}];function Q(t,e){let[
a,r]=[t.getBoundingClientRect(),e.getBoundingClientRect()],n=t.currentCSSZoom??1,[i,s]=[r.x+r.width/2-a.x-a.width/2,r.y+r.height/2-a.y-a.height/2];return`${i/n}px ${s/n}px`}function mt(t,e){let[a,r]=[
M(null),M(t)];return R(()=>{if(t!==r.current&&a.current){for(let n of a.current.getAnimations({subtree:!0}))n.cancel();t===r.current+1&&e(a.current)}r.current=t}),a}function Oa(t,e,a){let r=t.y-e.height-8,n=t.x+(t.width-e.width)/2;return{x:Math.max(0,Math.min(n,a-e.width)),y:r>=0?r:t.y+t.height+8}}function T({kind:t,tip:e,part:a,...r}){return o("div",{class:t,role:"img","aria-label":e,"data-tip":e,"data-part":a||void 0,...r})}var Ot=t=>t.target.closest("[data-tip]");function Wa({moment:t}){let e=M(
null),[[a,r],n]=S([null,""]),i=M(t);i.current=t,E(()=>{let l=e.current?.parentElement,c=new AbortController,p=(d,u)=>l?.addEventListener(d,f=>{let h=u(f);h!==void 0&&n([h,i.current])},c);return p("poi\
ntermove",d=>d.pointerType==="mouse"&&!e.current?.contains(d.target)?Ot(d):void 0),p("pointerleave",d=>d.pointerType==="mouse"?null:void 0),p("click",d=>Ot(d)?.matches("button:not([aria-disabled=true]\
)")?null:Ot(d)),p("focusin",d=>Ot(d)?.matches(":focus-visible")?Ot(d):void 0),p("focusout",()=>null),p("keydown",d=>d.key==="Escape"?null:void 0),()=>c.abort()},[]);let s=r===t&&a?.isConnected?a.dataset.
tip:void 0;return R(()=>{let[l,c]=[e.current,e.current?.parentElement];if(!s||!a||!l||!c)return;let[p,d]=[c.getBoundingClientRect(),a.getBoundingClientRect()],u=p.width/c.offsetWidth,f={x:(d.x-p.x)/u,
y:(d.y-p.y)/u,width:d.width/u,height:d.height/u},{x:h,y:m}=Oa(f,{width:l.offsetWidth,height:l.offsetHeight},c.offsetWidth);Object.assign(l.style,{left:`${h}px`,top:`${m}px`})}),o("div",{class:"to-bubb\
le",role:"tooltip",hidden:!s,ref:e,children:s})}var[Ia,ti,oi]=[15,20,8],J=t=>`to-tint-${t==null?"none":t%oi}`,gt=({source:t,target:e})=>`${t}-${e}`;function Vo({box:t,grow:e=0,kind:a}){let[r,n]=[t.width+2*e,t.height+2*e],i=Math.min(ti+e,n/2);return o(
"rect",{class:a,x:t.x-r/2,y:t.y-n/2,width:r,height:n,rx:i})}function ei({state:{box:t,lines:e,note:a}}){let r=a?[...e,a]:e,n=t.y+4.5-Ia*(r.length-1)/2;return o(_,{children:[o(Vo,{kind:"to-halo",box:t,
grow:5}),o(Vo,{kind:"to-shape",box:t}),r.map((i,s)=>o("text",{class:s<e.length?"to-state-name":"to-state-note",x:t.x,y:n+s*Ia,children:i}))]})}function ai({arrow:t}){let{path:e,whole:a,width:r,ghost:n}=t;
return o(_,{children:[o("path",{class:"to-reach",d:a}),o("path",{class:"to-halo",d:a,style:{strokeWidth:Math.max(r,n)+7}}),n>0&&o(_,{children:[o("path",{class:b("to-ghost walls",n<r&&"overflowed"),d:e,
style:{strokeWidth:n+1.2}}),o("path",{class:"to-ghost",d:e,style:{strokeWidth:Math.max(0,n-.6)}})]}),o("path",{class:b("to-stroke",t.dashed&&"dashed"),d:e,style:{strokeWidth:r}}),r+n>0&&o("polygon",{class:b(
"to-head",!r&&"unused"),points:t.head})]})}function X({diagram:t,label:e,lit:a,fills:r,marked:n,chosen:i,onState:s,onArrow:l,children:c}){let{view:p,states:d,arrows:u}=t,[f,h]=S(""),[m,k]=[i?.join("-"),
n?.join("-")],w=d.flatMap((v,q)=>[...s?[`${q}`]:[],...l?u.filter(U=>U.source===q).map(gt):[]]),x=[f,m].find(v=>v&&w.includes(v))??w[0],y=(v,q,U)=>({role:"button",tabindex:v===x?0:-1,"aria-label":q,"ar\
ia-pressed":v===m,"data-stop":v,onClick:U,onKeyDown:I=>{let G=Dt[I.key];if(!G&&I.key!=="Enter"&&I.key!==" ")return;if(I.preventDefault(),I.stopPropagation(),!G)return U();let xt=w.at((w.indexOf(v)+G)%
w.length)??v;h(xt),I.currentTarget.closest("svg")?.querySelector(`[data-stop="${xt}"]`)?.focus()}}),C=v=>{let q=gt(v)===m,U=i?.length&&!q&&`${v.source}`!==m;return b(J(v.colour),q&&"chosen",!!U&&"fade\
d",gt(v)===k&&"marked")};return o("svg",{class:b("to-diagram",l&&"has-arrows"),viewBox:`${p.x-p.width/2} ${p.y-p.height/2} ${p.width} ${p.height}`,width:t.width,height:t.height,role:w.length?"group":"\
img","aria-label":e,children:[u.map(v=>o("g",{class:`to-edge ${C(v)}`,"data-arrow":gt(v),...l&&y(gt(v),v.says,()=>l(v.source,v.target)),children:[o("title",{children:v.says}),o(ai,{arrow:v})]},gt(v))),
u.filter(v=>v.label).map(v=>o("g",{class:`to-edge-label ${C(v)}`,"data-label":gt(v),...l&&{"aria-hidden":!0,onClick:()=>l(v.source,v.target)},children:[o(Vo,{kind:"to-shape",box:v.box}),o("text",{x:v.
box.x,y:v.box.y+4.5,children:v.label})]},`label ${gt(v)}`)),d.map((v,q)=>o("g",{class:b("to-state",J(v.colour),q===a&&"lit",`${q}`===m&&"chosen"),"data-state":q,style:{"--full":r?.[q]},...s&&y(`${q}`,
`${v.name} ${v.note}`.trim(),()=>s(q)),children:[o("title",{children:v.name}),o(ei,{state:v})]},`${q}`)),c]})}function ro({chain:t,children:e}){let{about:a,diagram:r,lit:n,marked:i,question:s,chance:l,before:c,share:p,state:d,grouping:u}=t,f=n==null?"":` You are at ${r.states[n]?.name}.`;return o("div",{class:"\
to-chain-page",children:[a&&o("p",{class:"to-small",children:[o("strong",{children:"Exact, for this model:"})," ",a]}),l&&o(_,{children:[o("p",{class:"to-small",children:[s,": ",o("strong",{class:"to-\
chance",children:l}),c&&`, was ${c}`]}),o("div",{class:"to-meter","aria-hidden":"true",children:o("span",{style:{width:`${p*100}%`}})})]}),o(X,{diagram:r,label:`The chain.${f}`,lit:n,marked:i}),e,o("p",
{class:"to-small",children:[d," ",u]})]})}function vt({player:t,beside:e,children:a}){let{seat:r,name:n,plays:i,active:s,winner:l}=t;return o("div",{class:b(`to-player seat-${r}`,s&&"active",l&&"winner"),role:"group","aria-label":n,"data-seat":r,
"data-part":`seat-${r}`,children:[o("div",{class:"to-who",children:[o("div",{class:"to-who-name",children:[o(D,{seat:r}),o("strong",{children:n}),i&&o("small",{children:i})]}),e]}),a]})}function ri({scene:t}){
if(!t.log.length)return o("p",{class:"to-small",children:"Every move will be explained here."});let e=t.log.map(({seat:a,text:r},n)=>o("li",{class:a==null?"whole":`seat-${a%4}`,children:r},n));return o(
"ol",{class:"to-log","aria-label":"Moves, newest first",children:e.reverse()})}function tt({scene:t,pages:e}){let a={Chain:t.chain&&o(ro,{chain:t.chain}),"Move log":o(ri,{scene:t}),...e},r=Object.keys(
a).filter(c=>a[c]),[n,i]=S({name:"",sawOdds:!1}),l=(e.Odds&&!n.sawOdds?"Odds":r.find(c=>c===n.name))??r[0]??"";return o("div",{class:"to-pages",children:[o("div",{class:"to-tabs",children:r.map(c=>o("\
button",{type:"button","aria-pressed":c===l,onClick:()=>i({name:c,sawOdds:!!e.Odds}),children:c},c))}),o("div",{class:"to-leaf",tabIndex:0,role:"group","aria-label":l,children:a[l]})]})}function dt({label:t,
kind:e,onEscape:a,children:r}){let n=M(null);return R(()=>{n.current?.closest("section")?.contains(document.activeElement)&&((n.current?.querySelector("[data-home]")??n.current)?.focus({preventScroll:!0}),
n.current?.scrollIntoView({block:"nearest"}))},[]),o("div",{class:"to-shade",children:o("div",{class:b("to-sheet",e),role:"dialog","aria-label":t,tabIndex:0,ref:n,onKeyDown:i=>i.key==="Escape"&&a?.(),
children:r})})}function Na(t,e){let a=2*Math.ceil(Math.max(1,...t.flat())/2),r=Math.max(t.length-1,1);return{most:a,x:n=>e.left+n/r*(e.width-e.left-e.right),y:n=>e.top+(1-n/a)*(e.height-e.top-e.bottom)}}function ja(t){
return t.map(([e,a],r)=>r?`H${e.toFixed(1)}V${a.toFixed(1)}`:`M${e} ${a}`).join("")}var ni=1400,Go={width:420,height:190,left:30,right:14,top:14,bottom:36},Va="ABCD";function ii({ending:{standings:t,points:e,measure:a},names:r}){let{x:n,y:i,most:s}=Na(t,Go),l=t.length-1,c=r.map((p,d)=>`${p}\
 ${t[l]?.[d]}`).join(", ");return o("svg",{class:"to-standings",viewBox:`0 0 ${Go.width} ${Go.height}`,role:"img","aria-label":`${a}, move by move. At the end: ${c}.`,children:[[0,s/2,s].map(p=>o("g",
{children:[o("path",{class:"rule",d:`M${n(0)} ${i(p)}H${n(l)}`}),o("text",{x:n(0)-6,y:i(p)+4,"text-anchor":"end",children:p})]})),o("text",{x:n(0),y:i(0)+20,children:"the deal"}),o("text",{x:n(l),y:i(
0)+20,"text-anchor":"end",children:["move ",l]}),r.map((p,d)=>o("path",{class:`line seat-${d}`,d:ja(t.map((u,f)=>[n(f),i(u[d]??0)+d*1.5]))})),e.map(({move:p,seat:d},u)=>o("g",{class:`point seat-${d}`,
transform:`translate(${n(p)} ${i(t[p]?.[d]??0)})`,children:[o("circle",{r:"10"}),o("text",{y:"4.5","text-anchor":"middle",children:Va[u]})]}))]})}function Ga({scene:t,send:e,ending:a,mascot:r,verdict:n,
lookBack:i}){let s=d=>e({do:"replay",move:d}),l=a.standings.length-1,[c,p]=S(!1);return o(dt,{label:"The end of the game",kind:"to-end",onEscape:()=>s(l),children:[o("div",{class:"to-banner",children:[
o(P,{name:r}),o("div",{children:[o("p",{class:"to-title",children:a.title}),a.result&&o("p",{class:"to-result",children:["For the class tally: ",o("output",{"aria-live":"off",children:a.result})]})]})]}),
o("ul",{class:"to-why",children:[a.why.map(d=>o("li",{children:d})),n&&o("li",{children:n})]}),i&&o("div",{class:"to-tabs",children:[o("button",{type:"button","aria-pressed":!c,onClick:()=>p(!1),children:"\
How it went"}),o("button",{type:"button","aria-pressed":c,onClick:()=>p(!0),children:"Luck or skill?"})]}),c&&i,a.measure&&!(c&&i)&&o("div",{class:"to-columns",children:[o("div",{children:[o("p",{class:"\
to-small",children:o("strong",{children:a.measure})}),o(ii,{ending:a,names:t.names})]}),o("div",{children:[o("p",{class:"to-row to-small",children:t.names.map((d,u)=>o("span",{class:"to-who-name",children:[
o(D,{seat:u}),d]}))}),a.points.length>0&&o("p",{class:"to-heading",children:"Turning points"}),a.points.map(({move:d,seat:u,text:f},h)=>o(g,{kind:"to-turning",onPress:A(()=>s(d)),children:[o("span",{class:`\
to-seat-mark seat-${u}`,children:Va[h]}),o("span",{children:["Move ",d,": ",f]})]}))]})]}),o("div",{class:"to-row to-answers",children:[o(g,{kind:"main",onPress:A(()=>e({do:"play_again"})),children:"P\
lay again"}),o(g,{"data-home":!0,onPress:A(()=>s(0)),children:"Watch the replay"}),o(g,{onPress:A(()=>s(l)),children:"See the table"})]})]})}function Ua({scene:t,send:e,last:a}){let{busy:r}=V().link,[
n,i]=S(t.played===0),[s,l]=S(null),{played:c}=t;E(()=>{r||s===null||(s===c?l(null):e({do:"replay",move:s}))},[r,s,c,e]);let p=n&&c<a;E(()=>{let h=p?setTimeout(()=>l(c+1),ni):void 0;return()=>clearTimeout(
h)},[p,c]);let d=h=>{i(!1),l(Math.max(0,Math.min(h,a)))},u=()=>{c===a&&l(0),i(!p)},f=s??c;return o("div",{class:"to-replay",role:"group","aria-label":"Replay",children:[o(g,{kind:"main","data-home":!0,
onPress:u,children:p?"Pause":"Play"}),o(g,{off:f===0,onPress:()=>d(f-1),children:"Back"}),o("input",{type:"range","aria-label":"Move",min:0,max:a,value:f,onInput:h=>d(h.currentTarget.valueAsNumber)}),
o(g,{off:f===a,onPress:()=>d(f+1),children:"Next"}),o(g,{onPress:()=>e({do:"replay",move:null}),children:"The result"})]})}var Uo=t=>t.closest("[data-arrows]");function Ka(t){return[...t?.querySelectorAll("button, [data-tip]")??[]].filter(a=>Uo(a)===t)}function Za(t){let[e,a]=[Dt[t.key],t.target],r=Ka(Uo(a));return!e||!r.
length?!1:(r.at((r.indexOf(a)+e)%r.length)?.focus(),t.preventDefault(),!0)}function Ya(t){for(let e of t.querySelectorAll("[data-tip]"))Uo(e)||(e.tabIndex=0);for(let e of t.querySelectorAll("[data-arr\
ows]")){let a=Ka(e),r=i=>a.find(s=>s.matches(i)),n=r(":focus")??r("[data-home]")??r("button[aria-disabled=false]")??a[0];for(let i of a)i.tabIndex=i===n?0:-1}}function Qa(t,e){try{let{sitters:a,variant:r,seed:n}=JSON.parse(t),i=({kind:l,name:c})=>typeof c=="string"&&e.kinds.some(p=>p.value===l);if(e.counts.includes(a.length)&&a.every(i)&&e.variants.some(l=>l.
value===r))return{sitters:a,variant:r,seed:String(n)}}catch{}return{sitters:e.sitters,variant:e.variant,seed:""}}function Ja(t,e,a){let r=(t.length>1?t.at(-1)?.kind:a.kinds[1]?.value)??"person",n=e===
1?t.map(i=>({...i,kind:"person"})):t;return Array.from({length:e},(i,s)=>n[s]??{kind:r,name:""})}function si({start:t,sitter:e,seat:a,shown:r,onChange:n}){let i=t.sitters[a],s=i?.kind===e.kind&&!i.name;return o("div",{class:"to-seat-row",children:[o(D,{seat:a}),o("input",{type:"text","aria-label":`\
Name of player ${a+1}`,placeholder:s&&r||`${e.kind==="person"?"Player":"Computer"} ${a+1}`,maxLength:t.longest_name,autocomplete:"off",value:e.name,onInput:l=>n({...e,name:l.currentTarget.value})}),o(
"select",{"aria-label":`Who plays seat ${a+1}`,value:e.kind,onChange:l=>n({...e,kind:l.currentTarget.value}),children:t.kinds.map(({value:l,label:c})=>o("option",{value:l,children:c}))})]})}function Xa({
scene:t,send:e,start:a,cover:r}){let n=lt("start screen"),i=Qa(n.text,a),{sitters:s,variant:l,seed:c}=i,p=h=>n.write(JSON.stringify({...i,...h})),d=h=>A(()=>e({do:"start",...i,guided:h})),u=()=>a.can_go_back&&
e({do:"choose",on:!1}),f=t.played>0&&!t.ending&&s.length===a.sitters.length;return o(dt,{label:"New game",kind:"to-start",onEscape:u,children:[o("div",{class:"to-cover",children:[o("div",{class:"to-co\
ver-art",children:r.art.map(h=>o(P,{name:h}))}),o("p",{class:"to-title",children:r.title}),o("p",{children:r.about})]}),o("div",{class:"to-columns",children:[o("div",{children:[o("div",{class:"to-row",
role:"group","aria-label":"How many players",children:[o("span",{class:"to-heading",children:"Players"}),a.counts.map(h=>o(g,{kind:"to-count","aria-label":`${h} player${h>1?"s":""}`,"aria-pressed":h===
s.length,onPress:()=>p({sitters:Ja(s,h,a)}),children:h}))]}),s.map((h,m)=>o(si,{start:a,sitter:h,seat:m,shown:t.names[m],onChange:k=>p({sitters:s.map((w,x)=>x===m?k:w)})}))]}),o("div",{children:[o("fo\
rm",{"aria-label":"Variant",children:a.variants.map(({value:h,label:m})=>o("label",{class:"to-variant",children:[o("input",{type:"radio",name:"variant",checked:h===l,onChange:()=>p({variant:h})}),o("s\
pan",{children:[o("strong",{children:h})," ",o("small",{children:m})]})]}))}),o(L,{summary:"Choose the deal",children:o(qt,{box:{text:c,longest:30,write:h=>p({seed:h})},size:6,placeholder:"any",children:"\
Seed"})})]})]}),o("div",{class:"to-row to-answers",children:[o(g,{kind:"main","data-home":!0,onPress:d(!1),children:"Start the game"}),t.has_guide&&o(g,{kind:"main",onPress:d(!0),children:"First time?\
 Teach me as I play"}),f&&o(g,{onPress:()=>e({do:"reseat",sitters:s}),children:"Change seats only"}),a.can_go_back&&o(g,{onPress:u,children:"Back"})]})]})}function li({scene:t,send:e}){let a=M(null),r=async n=>{let[i]=n.files??[];i&&e({do:"open",file:await Ft(i,t.most_bytes)}),n.value=""};return o(_,{children:[o(g,{onPress:()=>e({do:"choose",on:!0}),children:"\
New game"}),o(g,{off:!t.can_undo,onPress:A(()=>e({do:"undo"})),children:"Undo"}),o(g,{onPress:A(()=>e({do:"save"})),children:"Save"}),o(g,{onPress:()=>a.current?.click(),children:"Open"}),o("input",{type:"\
file",accept:".json",hidden:!0,ref:a,onChange:n=>r(n.currentTarget)})]})}function di({scene:t,send:e,onHelp:a,children:r}){let n=t.seat==null;return o("div",{class:"to-tools",children:[n&&o(li,{scene:t,
send:e}),o(g,{onPress:a,children:"How to play"}),t.has_guide&&!t.guide&&!t.ending&&!t.start&&o(g,{onPress:()=>e({do:"teach",on:!0}),children:"Teach me"}),n&&r,t.odds_label&&o(st,{label:t.odds_label,value:t.
odds_on,onChange:i=>e({do:"show_odds",on:i})})]})}function ci({scene:t,send:e,guide:a,mascot:r}){let n=M(null),i=a.waits&&!t.moves.length?a.name:"";return E(()=>{let s=n.current?.closest("section");!i||
!s?.contains(document.activeElement)||s.querySelector(".to-sheet")||(n.current?.querySelector("button")?.focus({preventScroll:!0}),n.current?.scrollIntoView({block:"nearest"}))},[i]),o("div",{class:b(
"to-guide",!a.name&&"quiet"),role:"group","aria-label":"Guide",ref:n,children:[o(P,{name:r}),o("p",{"aria-live":"polite",children:[a.name&&o("strong",{children:["Rule ",a.number,". "]}),a.text]}),a.waits&&
o(g,{kind:"main",onPress:A(()=>e({do:"got_it",name:a.name})),children:"Got it"}),o(g,{onPress:A(()=>e({do:"teach",on:!1})),children:"Stop the guide"})]})}function pi({scene:t,send:e}){return o("div",{
class:"to-copies",role:"group","aria-label":"Copies of this game",children:[o("p",{"aria-live":"polite",children:t.copies}),o(g,{onPress:A(()=>e({do:"switch_copy",moment:t.moment})),children:"Switch t\
o the other copy"})]})}function hi({lines:t,onClose:e}){return o(dt,{label:"How to play",onEscape:e,children:[o("p",{class:"to-title",children:"How to play"}),o("ol",{children:t.map(a=>o("li",{children:a}))}),
o("p",{class:"to-small",children:"Point at any piece, or tap it, to read about it. Some of these are our own house rules: the manual's rules page says which."}),o("div",{class:"to-row to-answers",children:o(
g,{kind:"main","data-home":!0,onPress:e,children:"Back to the game"})})]})}function ui(t,e){for(let a of t.querySelectorAll("[data-part], [data-pointed]"))a.toggleAttribute("data-pointed",e.some(r=>a.
dataset.part?.split(" ").includes(r)))}function ot({cover:t,kind:e,controls:a,sheet:r,verdict:n,lookBack:i,onKey:s,children:l,...c}){let{scene:p,send:d}=c,{moment:u,pace:f,start:h,ending:m,guide:k}=p,
[w,x]=S(!1),[y,C]=[M(null),t.art[0]??""],v=w&&o(hi,{lines:p.help,onClose:()=>x(!1)})||h&&o(Xa,{...c,start:h,cover:t})||r||m&&!p.replaying&&o(Ga,{...c,ending:m,mascot:C,verdict:n,lookBack:i}),q=!!h;E(()=>x(
N=>N&&!q),[q]);let U=p.opponent&&!w,I=p.seat!=null;E(()=>{if(!U)return;let N=(I?setInterval:setTimeout)(()=>d({do:"opponent",moment:u}),f*1e3);return()=>clearTimeout(N)},[u,U,f,d,I]),R(()=>{y.current&&
(Ya(y.current),ui(y.current,k?.part.split(" ")??[]))});let G=N=>{!v&&!N.target.matches("input, select")&&!Za(N)&&s?.(N)},xt=h?"start":r?"sheet":m?"over":p.opponent?"opponent":"person",Y=o(di,{...c,onHelp:()=>x(
!w),children:a});return o($,{kind:`to-board ${e}`,label:t.title,onKey:G,"data-played":p.played,"data-state":xt,children:[o("div",{class:b("to-frame",I&&"shared",I&&p.moves.length>0&&"my-turn"),children:[
!I&&Y,p.copies&&!h&&o(pi,{...c}),o("div",{class:"to-top",children:[o("p",{class:"to-status",role:"status","aria-atomic":"true",children:[o("strong",{children:[p.turn!=null&&!h&&!m&&o(D,{seat:p.turn}),
p.prompt," "]}),o("span",{class:k&&!h?"to-unseen":"to-news",children:p.news})]}),m&&p.replaying&&!h&&o(Ua,{...c,last:m.standings.length-1}),I&&Y]}),k&&!h&&o(ci,{...c,guide:k,mascot:C}),o(B,{}),o("div",
{class:"to-stage",ref:y,children:[o("div",{class:"to-under",inert:!!v,children:l}),v]})]}),o(Wa,{moment:u})]})}var Wt=t=>["concert","winter","party","contest"][t]??"";function ct({place:t}){return o(P,{name:["music","food","fun","strength"][t]??"",kind:"to-icon"})}function It({card:t,part:e}){return o(T,{kind:b(
`to-lamb colour-${t.colour}`,e),tip:t.label,part:e,children:[o("div",{class:"to-band",children:t.name}),o("div",{class:"to-portrait",children:[o(P,{name:t.art}),o(P,{name:Wt(t.colour),kind:"to-corner"})]}),
o("div",{class:"to-traits",children:t.traits.map((a,r)=>a!==0&&o("span",{class:"to-trait",children:[o(ct,{place:r}),a]}))}),o("div",{class:"to-effect",children:t.effect})]})}function no({steps:t,full:e,
coming:a}){return o("span",{class:"to-dots",children:Array.from({length:t},(r,n)=>o("span",{class:b("to-dot",n<e?"full":n<a&&"coming")}))})}function io({card:t}){return o(T,{kind:`to-face-chip colour-${t.
colour}`,tip:t.label,children:o(P,{name:t.art})})}var fi=[["lambs","Lambs played"],["events","Next event"]];function tr({scene:{last:t,boards:e},send:a,graph:r}){let[n,i]=S(null),s=n&&r.behind[n[0]*e.length+n[1]],l=r.kind==="lambs"&&t?.played?e[t.board]?.
cards.at(-1):void 0,c=(p,d)=>i(n?.[0]===p&&n[1]===d?null:[p,d]);return o("div",{class:"to-growing",children:[o("div",{class:"to-row",children:fi.map(([p,d])=>o(g,{"aria-pressed":p===r.kind,onPress:()=>a(
{do:"show_graph",kind:p}),children:d}))}),o(X,{diagram:r.diagram,label:"The graph of this game",chosen:n,marked:t&&l?[t.board,l.colour]:null,onArrow:c}),o("div",{"aria-live":"polite",children:[o("p",{
class:"to-small",children:s?.text??r.about}),s&&s.cards.length>0&&o("div",{class:"to-line","data-arrows":!0,children:s.cards.map(p=>o(io,{card:p}))})]})]})}function Ko(t,e,a,r=0){if(!t||!e)return;let n={translate:Q(e,t),scale:a,zIndex:10};O(e,[n,{translate:"0 0",scale:1,zIndex:10}],{duration:550,delay:r})}function or({last:t,viewer:e,pilgrim:a},r){if(!t)
return;let n=p=>r.querySelector(p),i=p=>[...r.querySelectorAll(p)],[s,l]=[`.corner-${t.board}`,`[data-seat="${t.seat}"]`];if(t.played){let p=e===t.seat;Ko(n(p?".to-hand-cards > *":l),i(`${s} .to-lamb:\
not(.empty)`).pop(),p?1:.4);for(let d of p?i(".to-hand .to-lamb"):[])O(d,[{translate:"110% 0"},{translate:"0 0"}],{duration:400});return}let c=t.cards?i(`${l} .to-face-chip`).slice(-t.cards):[];for(let[
p,d]of c.entries())Ko(n(s),d,3.5,p*140);t.ends_round&&Ko(n(`.corner-${(a+3)%4} .to-event-top`),n(".to-pilgrim"),1,300)}function er({before:t,after:e}){return e===t?o("span",{children:t}):o("span",{children:[t," \u2192 ",o("strong",{class:"to-gain",children:e})]})}function ar({board:t,preview:e,onClose:a,...r}){let{boards:n}=r.
scene;return o(dt,{label:`Take ${t.name}?`,kind:"to-taking",onEscape:a,children:[o("p",{class:"to-title",children:["Take ",t.name,"?"]}),o("div",{class:"to-offer",children:[t.cards.map(i=>o(It,{card:i})),
o("div",{children:[!t.cards.length&&o("p",{children:"This board has no lambs."}),o("p",{class:"to-trait",children:[o(P,{name:"points",kind:"to-icon"}),"Your points: ",o(er,{...e.points})]}),o("p",{class:"\
to-small",children:e.effects.join(" ")}),o("p",{class:"to-small",children:["You rest until the next round. If ",t.name," arrives before then, you count ",t.edge," extra"," ",t.trait,"."]})]})]}),o("di\
v",{class:"to-forecast",children:[o("strong",{class:"to-heading",children:"Your line"}),o("strong",{class:"to-heading wide",children:"The events"}),n.map((i,s)=>{let[l,c]=[e.traits[s],e.events[s]];return!l||
!c?null:o(_,{children:[o("span",{class:"to-trait",children:[o(ct,{place:s}),i.trait," ",o(er,{...l})]}),o("span",{class:`to-mini-event colour-${s}`,children:[i.name," ",o(no,{steps:i.steps,full:c.before,
coming:c.after})]}),o("span",{class:b("to-note",c.arrives&&"arrives"),children:c.note})]})})]}),o("div",{class:"to-row to-answers",children:[o(g,{kind:"main","data-home":!0,off:!1,onPress:j(r,t.take),
children:"Take it"}),o(g,{onPress:A(a),children:"Not yet"})]})]})}function rr({scene:t,send:e,arrival:a}){let{board:r,stakes:n,rule:i,outcomes:s}=a,[l,c]=[t.boards[r],t.arrivals_left],p=Math.max(1,...s.
map(d=>d.total));return o(dt,{label:`${l?.name} arrives`,kind:`to-arrival colour-${r}`,children:[o("div",{class:"to-banner",children:[o(P,{name:Wt(r)}),o("div",{children:[o("p",{class:"to-title",children:[
l?.name," arrives!"]}),o("p",{children:i})]}),o("span",{class:"to-chip",children:[o(P,{name:"points"}),o("span",{children:["The chip is worth ",o("strong",{children:n})]})]})]}),s.map(({total:d,bonus:u,
points:f,why:h},m)=>o("div",{class:"to-outcome",style:{"--order":m},children:[o("span",{class:"to-who-name",children:[o(D,{seat:m}),o("strong",{children:t.names[m]})]}),o("div",{children:[o("div",{class:"\
to-total","aria-hidden":"true",children:[o("span",{style:{width:`${(d-u)/p*80}%`}}),u>0&&o("span",{class:"bonus",style:{width:`${u/p*80}%`}}),o(ct,{place:r}),o("strong",{children:d})]}),o("p",{class:"\
to-small",children:[h,u>0&&` That counts ${u} for taking this board.`]})]}),o("strong",{class:b("to-paid",f>0&&"up",f<0&&"down"),children:f>0?`+${f}`:f<0?`\u2212${-f}`:0})]},`${c} ${m}`)),o("div",{class:"\
to-row to-answers",children:o(g,{kind:"main","data-home":!0,off:!1,onPress:A(()=>e({do:"carry_on",left:c})),children:c>1?"Next event":"Carry on"})})]})}var mi={title:"The event boards",about:"Gather a flock of talented lambs, and be ready when each event arrives.",art:["shepherd","singer","baker","juggler","knight","magician","explorer","drummer"]};function gi({
scene:t,board:{name:e,steps:a,progress:r,coming:n},place:i}){let s=n>=a?`It arrives this round${i>=t.chips?", if a chip is left":""}.`:n>r?`It will have ${n} after this round, or more.`:"";return o("d\
iv",{class:"to-event-top",children:[o(T,{kind:"to-event-name",tip:`${e}. Lambs of this colour bring it nearer when they are taken.`,children:[o(P,{name:Wt(i)}),o("strong",{children:e})]}),t.pilgrim===
i&&o(T,{kind:"to-pilgrim",tip:`The ${t.pilgrim_name}. After each round he walks clockwise to the next board, and brings that event nearer.`,children:o(P,{name:"traveller"})}),o(T,{kind:"to-track",part:"\
tracks",tip:`${e} has come ${r} of ${a} steps, and arrives when its track is full. ${s}`,children:o(no,{steps:a,full:r,coming:n})})]})}function vi({onTake:t,...e}){let{scene:a,board:r,place:n}=e,{name:i,
holder:s,edge:l,trait:c,cards:p}=r,d=a.moves.includes(r.play),u=r.play===a.moves[0]||r.take===a.moves[0],f=p.length<r.places?`Put your first lamb on ${i}. Whoever takes the board gets it.`:"This board\
 is full.";return o("div",{class:b(`to-event colour-${n} corner-${n}`,s!=null&&"taken"),role:"group","aria-label":`${i} board`,"data-part":`events board-${n}`,"data-arrows":!0,children:[o(gi,{...e}),o(
T,{kind:"to-rule",tip:`When ${i} arrives, everyone adds up the ${c} in their line. ${r.rule} A chip says how many points.`,children:[o(ct,{place:n}),r.rule]}),o("div",{class:"to-places",children:[s==null&&
Array.from({length:r.places},(h,m)=>p[m]?o(It,{card:p[m]}):o("div",{class:"to-lamb empty"})),s!=null&&o("p",{class:"to-taken",children:[o(D,{seat:s})," ",a.names[s]," took this board."]}),o("div",{class:"\
to-event-moves",children:[s==null&&o(_,{children:[o(g,{kind:"main","aria-label":`Play here: ${i}`,off:!d,"data-tip":f,"data-part":d?"plays":void 0,"data-home":u&&d?"":void 0,onPress:j(e,r.play),children:"\
Play here"}),o(g,{"aria-label":`Take ${i}`,off:!r.preview,"data-tip":`See what taking ${i} would do${r.preview?`: ${r.preview.summary}`:""}.`,"data-part":p.length?"takes":void 0,"data-home":u&&!d?"":void 0,
onPress:A(t),children:"Take"})]}),o(T,{kind:"to-pawn",tip:`The board's sheep. Whoever takes this board counts ${l} extra ${c} if ${i} arrives this round.`,children:[o(P,{name:"sheep"}),"+",l,o(ct,{place:n})]})]})]})]})}
function bi({scene:t,send:e}){let{may_look:a,hand:r,viewer:n,moment:i,names:s}=t,l=Array.from({length:t.hand_size},()=>o("div",{class:"to-lamb back",children:o(P,{name:"lamb-back"})}));return o("div",
{class:"to-hand",role:"group","aria-label":n==null?"No hand is shown":`The hand of ${s[n]}`,"data-arrows":!0,children:[o("div",{class:"to-hand-cards","data-part":"hand",children:[r?r.map((c,p)=>o(It,{
card:c,part:!p&&"next"})):a==null&&l,r?.length===0&&o("p",{children:"Your hand is empty, so take a board."}),a!=null&&o(_,{children:[l.slice(0,2),o(g,{kind:"main","data-key":"look","data-home":!0,off:!1,
onPress:A(()=>e({do:"look",moment:i})),children:["I am ",s[a],": show my hand"]})]})]}),o("div",{class:"to-supply","data-part":"supply",children:[n!=null&&o("strong",{class:"to-who-name",children:[o(D,
{seat:n}),"Your hand"]}),o(T,{kind:"to-count-of",tip:"In each round, everyone plays lambs until they have taken a board.",children:["Round ",t.round]}),o(T,{kind:"to-count-of",tip:"The deck fills the \
hands after each round. When it cannot, the game ends.",children:[t.deck," in the deck"]}),o(T,{kind:"to-count-of",tip:"Each event turns over a chip, which says how many points it is worth. With the l\
ast chip, the game ends.",children:[t.chips," chips left"]})]})]})}function wi({scene:t,player:e}){let{name:a,score:r,totals:n,line:i,out:s}=e,l=o("div",{class:"to-totals",children:[t.boards.map(({trait:c,
name:p},d)=>o(T,{kind:"to-trait",tip:`${a} has ${n[d]} ${c}, which counts in ${p}.`,children:[o(ct,{place:d}),n[d]]})),o(T,{kind:b("to-cleric",s&&"out"),tip:`The ${t.cleric_name} of ${a} ${s?"is leadi\
ng the lambs home, so that player rests until the next round":"comes out when that player takes a board"}.`,children:[o(P,{name:"shepherd"}),s&&"rests"]})]});return o(vt,{player:e,beside:l,children:[o(
T,{kind:"to-score",tip:`${a} has ${r} points.`,children:[o(P,{name:"points"}),r]}),o("div",{class:"to-line",children:i.map(c=>o(io,{card:c}))})]})}function xi({boards:t}){return o("div",{class:"to-leg\
end","data-part":"legend","data-arrows":!0,children:t.map(({trait:e,name:a},r)=>o(T,{kind:"to-trait",tip:`${e} is a trait. It counts when ${a} arrives.`,children:[o(ct,{place:r}),e]}))})}function ki({
odds:t}){return o(_,{children:[o(W,{header:t.header,rows:t.rows}),o(L,{summary:"Why?",children:o("p",{class:"to-small",children:[t.note," ",t.why]})})]})}function Zo(t){let{scene:e}=t,a=mt(e.played,l=>or(
e,l)),[r,n]=S(null),i=r?.moment===e.moment?e.boards[r.place]:void 0,s=e.arrival&&o(rr,{...t,arrival:e.arrival})||i?.preview&&o(ar,{...t,board:i,preview:i.preview,onClose:()=>n(null)});return o(ot,{...t,
cover:mi,kind:"to-event-boards",sheet:s,children:o("div",{class:"to-table",ref:a,children:[o("div",{class:"to-felt",children:[o("div",{class:"to-square",children:e.boards.map((l,c)=>o(vi,{...t,board:l,
place:c,onTake:()=>n({place:c,moment:e.moment})}))}),o(bi,{...t})]}),o("div",{class:"to-side",children:[o(xi,{boards:e.boards}),o("div",{class:"to-players","data-arrows":!0,children:e.players.map(l=>o(
wi,{scene:e,player:l}))}),o(tt,{scene:e,pages:{Graph:e.graph&&o(tr,{...t,graph:e.graph}),Odds:e.odds&&o(ki,{odds:e.odds})}})]})]})})}function et(t,e,a){let r=2*Math.PI*t/e,n=i=>`${(50+a*i).toFixed(2)}%`;return{left:n(Math.sin(r)),top:n(-Math.cos(r))}}function nr(t,e){return Math.cos(2*Math.PI*t/e)<0}function ir(t,e,a,r){return Array.
from({length:2*e+1},(n,i)=>({...et(t-e+i/2,a,r),marginTop:i%2?"-3%":"0"}))}var sr=130;function Ct({places:t,...e}){return o("div",{class:"to-meadow",role:"group",style:`--card:${Math.min(16.5,152/t)}cqw`,...e})}function Tt({place:t,places:e,radius:a,tip:r}){return o(T,{kind:"\
to-placed to-martin",tip:r,style:et(t,e,a),children:o(P,{name:"martin",kind:nr(t,e)&&"mirrored"})})}function $t(t,e,a,r,n){return O(t,ir(e,a,r,n),{duration:a*sr,easing:"linear"}),a*sr}var Yo=t=>t==="d\
og"?"Guff":t;function bt({good:t,kind:e}){return o("span",{class:b("to-face",e),children:[o(P,{name:t}),o("span",{class:"to-name",children:Yo(t)})]})}function so(){return o("span",{class:"to-back",children:o(
P,{name:"back"})})}function lo({hut:t}){return o(T,{kind:"to-hut",tip:t.label,children:[o("div",{class:"to-roof"}),o("div",{class:"to-walls",children:t.slots.map(({kind:e,held:a})=>o("div",{class:b("to-slot",a&&"held"),
"data-kind":e,children:[o(P,{name:e}),Yo(e),a&&o("span",{class:"to-tick",children:"\u2713"})]}))})]})}function co({built:t,needed:e}){return o(T,{kind:"to-built",tip:`${t} of ${e} huts built.`,children:[
Array.from({length:e},(a,r)=>o(P,{name:"hut",kind:r>=t&&"not-yet"})),`\xA0${t}/${e}`]})}var Qo=19;function lr({last:t,martin:e,cards:a},r){let n=w=>r.querySelector(w),[i,s,l]=[n(`[data-place="${e}"]`),n(`[data-seat="${t?.seat}"]`),n(".to-stack")];if(!t||!i||!s||!l)return;let c=$t(n(".to-\
martin"),e,t.step,a.length,Qo);if(O(i.querySelector(".shown"),St,{delay:c,duration:200}),!t.refill)return;let p={opacity:1,translate:"0 0",scale:"1 1"},d={opacity:.4,translate:Q(i,s),scale:"0.6 0.6"},
u={...p,translate:Q(i,l),scale:"0.78 0.78"},f={...p,scale:"0 1"},h=[f,{...p,offset:.2},{...p,offset:.6},d],m=[u,{...p,offset:.4},{...p,offset:.8},f];O(n(".passing.taken"),h,{delay:c,duration:900,easing:"\
linear"}),O(n(".passing.refill"),m,{delay:c+700,duration:800,easing:"linear"});let k=t.built?[...s.querySelectorAll(".to-built .to-art:not(.not-yet)")].pop():s.querySelector(t.card==="dog"?".to-dogs":
`[data-kind="${t.card}"] .to-tick`);O(k,[{scale:0},{scale:1.4},{scale:1}],{delay:c+800,duration:300})}function Jo({scene:{answer:t,names:e}}){let a=t?.bar;return o("div",{class:b("to-win",a?.kind,e.length===2&&"duel"),role:"group","aria-label":"Who will win?",children:[o("p",{children:[o("strong",{children:"\
Who will win?"})," ",a?o(_,{children:[o("span",{class:"to-win-kind",children:a.label})," ",a.basis]}):"Working it out\u2026"]}),o("div",{class:"to-win-track","aria-hidden":"true",children:e.map((r,n)=>o(
"span",{class:`seat-${n}`,style:{width:`${a?.shares[n]?.low??0}%`}}))}),o("div",{class:"to-win-shares",children:[e.map((r,n)=>o("span",{class:"to-who-name",children:[o(D,{seat:n}),o("span",{class:"to-\
unseen",children:[r,": "]}),o("strong",{children:a?.shares[n]?.text??"\u2026"})]})),o("small",{children:a?.rest})]})]})}function po({scene:t,send:e}){let a=t.answer?.luck;return a?o("div",{class:"to-l\
uck",children:[o("div",{children:[o("p",{children:o("strong",{children:a.verdict})}),o(W,{header:a.header,rows:a.rows}),o("p",{children:"Luck is what the hidden cards did. Skill is what both players\u2019 \
choices did. \xB1 says how far out a number may be."})]}),o("div",{children:[o("p",{children:o("strong",{children:a.costly.length?"The moves that cost most":"No move clearly cost anything."})}),a.costly.
map(({move:r,seat:n,text:i,detail:s})=>o(g,{kind:"to-turning",onPress:A(()=>e({do:"replay",move:r-1})),children:[o(D,{seat:n}),o("span",{children:[i," ",o("small",{children:s})]})]}))]})]}):o("p",{class:"\
to-luck",children:t.problem||"Weighing luck against skill\u2026"})}var yi=[1,2,3,4,5,6,7,8,9,10];function dr({scene:t,send:e,odds:a}){let{within:r,strategy:n}=a,i=a.chances.map((s,l)=>[l+1,s,t.answer?.hut?.[l]??"\u2026"]);return o(_,{children:[o(W,{header:["Move","A \
card now",a.hut_heading],rows:i}),o("div",{class:"to-row to-small",children:[o(Z,{label:"Turns ahead",options:yi,value:r,onChange:s=>e({do:"look_ahead",within:s,strategy:n})}),o(Z,{label:"Then play",options:a.
strategies,value:n,onChange:s=>e({do:"look_ahead",within:r,strategy:s})})]}),o("p",{class:"to-small",children:a.basis}),a.has_rivals&&!t.problem&&o("p",{class:"to-small",children:t.answer?.wins??"Simu\
lating the rest of the game\u2026"}),t.problem&&o("p",{class:"to-error",children:t.problem}),o(L,{summary:"Why?",children:a.why.map(s=>o("p",{class:"to-small",children:s}))})]})}function cr({scene:t}){
let e=M(t.answer?.gap);if(e.current=t.answer?.gap??e.current,!e.current||t.ending)return null;let{rows:a,reasons:r}=e.current;return o(L,{summary:"Why are my own odds different?",children:[o(W,{header:[
"The hut within five turns","Exact"],rows:t.answer?a:a.map(([n])=>[n,"\u2026"])}),t.answer&&r.map(n=>o("p",{children:n}))]})}function pr(t){let{scene:e}=t,a=e.answer?.review;return a?o(_,{children:[e.
names.length===2&&o(po,{...t}),e.answer?.luck&&o("p",{class:"to-small",children:e.answer.luck.about}),o("p",{children:a.summary}),o("p",{class:"to-small",children:a.about}),o(W,{header:a.header,rows:a.
rows})]}):o("p",{class:"to-small",children:e.problem||"Looking back over every move\u2026"})}function hr({scene:{question:t,slices:e},send:a}){E(()=>{t&&a({do:"work_out",question:t})},[t,e,a])}var _i=37.5,Mi={title:"The goods circle",about:"Walk the mammoth, flip a card, and remember what you saw. Three goods build a hut.",art:["martin","berry","fish","hut","pot","arrowhead","dog"]};function Pi({
card:t,place:e,...a}){let{cards:r,martin:n,moves:i,last:s}=a.scene,l=t.steps.find(c=>i.includes(c));return o("button",{type:"button",class:b("to-card to-placed",l!==void 0&&"reachable"),style:et(e,r.length,
_i),"aria-disabled":!l,"data-place":e,"data-tip":t.tip,"data-part":b("cards",l!==void 0&&"reach",e===n&&"martin-card"),"data-home":l===1?"":void 0,onClick:j(a,l),children:[o("span",{class:"to-unseen",
children:t.label}),o("span",{"aria-hidden":"true",children:[o(so,{}),t.remembered&&o(bt,{good:t.remembered,kind:"remembered"}),t.shown&&o(bt,{good:t.shown,kind:"shown"}),o("span",{class:"to-letter",children:t.
letter}),l&&o("span",{class:"to-badge",children:t.steps.join(",")}),l&&t.chance&&o("span",{class:"to-tag",children:t.chance}),e===n&&s?.refill&&o(_,{children:[o(bt,{good:s.refill,kind:"passing refill"}),
o(bt,{good:s.card,kind:"passing taken"})]})]})]})}function qi({player:t}){let e=t.dogs>0&&o(T,{kind:"to-dogs",tip:"Guff the dog counts as any one good.",children:[o(P,{name:"dog"}),"Guff",t.dogs>1&&` \
\xD7 ${t.dogs}`]}),a=o("div",{class:"to-row",children:[o(co,{built:t.built,needed:t.to_build}),e]});return o(vt,{player:t,beside:a,children:o(lo,{hut:t.hut})})}function zi(t){let{steps:e,hint:a,moves:r}=t.
scene;return o("div",{class:"to-row to-steps",role:"group","aria-label":"Moves","data-arrows":!0,children:["Move Martin",e.map(n=>o(g,{kind:b("main to-step",a.includes(n)&&"hinted"),"aria-label":`Move\
 Martin ${n}`,off:!r.includes(n),onPress:j(t,n),children:n}))]})}function Xo(t){let{scene:e,send:a}=t,r=mt(e.played,s=>lr(e,s));hr(t);let n=o(g,{off:!e.moves.length||!!e.start,onPress:()=>a({do:"hint"}),
children:"Hint"}),i={Chain:e.chain&&o(ro,{chain:e.chain,children:o(cr,{...t})}),Odds:e.odds&&o(dr,{...t,odds:e.odds}),"Who will win?":e.odds&&e.names.length>2&&o(Jo,{...t}),Review:e.ending&&e.question&&
o(pr,{...t})};return o(ot,{...t,cover:Mi,kind:"to-goods-circle",controls:n,verdict:e.answer?.review?.summary,lookBack:e.question&&e.names.length===2&&o(po,{...t}),onKey:s=>j(t,Number(s.key))(s),children:o(
"div",{class:"to-table",ref:r,children:[o(Ct,{places:e.cards.length,"aria-label":"The circle of cards, clockwise","data-arrows":!0,children:[e.cards.map((s,l)=>o(Pi,{...t,card:s,place:l},s.letter)),o(
T,{kind:"to-card to-stack to-placed",tip:e.stack_label,part:"stack",style:et(0,1,0),children:[o(bt,{good:e.stack}),o("span",{class:"to-tag",children:"stack"})]}),o(Tt,{place:e.martin,places:e.cards.length,
radius:Qo,tip:"Martin the mammoth. Everyone moves him, clockwise, and turns over the card where he stops."})]}),o("div",{class:"to-side",children:[!e.ending&&o(zi,{...t}),e.odds&&e.names.length===2&&o(
Jo,{...t}),o("div",{class:b("to-players",e.players.length>2&&"crowded"),"data-arrows":!0,children:e.players.map(s=>o(qi,{player:s}))}),o(tt,{scene:e,pages:i})]})]})})}function Si({scene:t}){return t.hints.length?o("table",{class:"to-model-hints",children:[o("thead",{children:o("tr",{children:[o("th",{scope:"col",children:"Move"}),o("th",{scope:"col",children:t.hint_measure}),
o("th",{scope:"col",children:"Verdict"})]})}),o("tbody",{children:t.hints.map(({move:e,value:a,verdict:r})=>o("tr",{class:r==="best"?"best":void 0,children:[o("th",{scope:"row",children:e}),o("td",{children:a}),
o("td",{children:r})]}))})]}):t.hint_problem?o("p",{class:"to-small",children:t.hint_problem}):null}function te(t){let{scene:e}=t,a={title:e.title,about:"Choose who plays.",art:["points"]};return o(ot,
{...t,cover:a,kind:"to-model",children:o("div",{class:"to-table",children:[o("div",{class:"to-side",children:[o("div",{class:"to-model-state",children:[o("p",{class:"to-heading",children:e.title}),e.text&&
o("p",{class:"to-model-text",children:e.text}),e.facts.length>0&&o("dl",{children:e.facts.map(({name:r,value:n})=>o("div",{children:[o("dt",{children:r}),o("dd",{children:n})]}))})]}),o("div",{class:"\
to-row to-model-moves","data-arrows":!0,children:e.moves.map(r=>o(g,{kind:"main",off:!1,onPress:j(t,r),children:r}))}),o(Si,{scene:e})]}),o("div",{class:"to-side",children:[o("div",{class:"to-players",
children:e.players.map(r=>o(vt,{player:r,children:null}))}),o(tt,{scene:e,pages:{}})]})]})})}var Ci={title:"The board",about:"Choose who plays.",art:["points"]};function oe(t){let{scene:e}=t;return o(ot,{...t,cover:Ci,kind:"to-plain",children:o("div",{class:"to-table",children:[o("div",{class:"\
to-side",children:[o("pre",{children:e.text}),o("div",{class:"to-row","data-arrows":!0,children:e.moves.map(a=>o(g,{kind:"main",off:!1,onPress:j(t,a),children:a}))})]}),o("div",{class:"to-side",children:o(
tt,{scene:e,pages:{}})})]})})}var Ti={title:"The village",about:"Turn over forest tokens to walk round the village. Collect goods, and build your huts.",art:["dog","tree","tooth","hut","berry","post","martin"]},ee=39.5,$i={"constr\
uction site":"hut","trading post":"post"},Bi={"construction site":"build","trading post":"trade"},ur=({name:t})=>o(P,{name:$i[t]??t});function Ei({token:t,...e}){let{moves:a,tokens:r,last:n}=e.scene,i=a.
includes(t.move),s=n?.swap.includes(r.indexOf(t)+1),l=t.up?"It stays up until someone visits the construction site.":"It hides a number to walk, or a space to go to.";return o("button",{type:"button",
class:b("to-token",t.up?"up":t.face&&"remembered",i&&"reachable",s&&"swapped"),"aria-disabled":!i,"data-key":t.move,"data-tip":`${t.label}. ${l}`,"data-part":n?.move===t.move?"last-token":void 0,"data\
-home":t.move===a[0]?"":void 0,onClick:j(e,t.move),children:[o("span",{class:"to-unseen",children:t.label}),o("span",{class:"to-token-face","aria-hidden":"true",children:[" ",t.face&&/\d/.test(t.face)?
o("strong",{children:t.face}):o(ur,{name:t.face??"tree"}),o("span",{class:"to-token-letter",children:t.letter})]})]})}function Ai({choice:t,...e}){let{move:a,label:r,verb:n,art:i,card:s}=t,l=i.map(c=>o(
P,{name:c,kind:s&&"as-card"}));return o(g,{kind:i.length>0&&"main",off:!1,"data-key":a,"data-home":a===e.scene.moves[0]?"":void 0,onPress:j(e,a),children:[o("span",{class:"to-unseen",children:r}),o("s\
pan",{class:"to-choice-face","aria-hidden":"true",children:n==="trade"?["Give",l[0],"for",l[1]]:n==="build"?["Build",...l]:[...l,r]})]})}function Li(t){let{spaces:e,tokens:a,martin:r,players:n,odds:i,
choices:s,moves:l}=t.scene,c=s.length>0&&l.length>0,p=d=>et(d,e.length,ee);return o(Ct,{places:e.length,"aria-label":"The ring of spaces, clockwise","data-arrows":!0,children:[o("div",{class:"to-fores\
t",role:"group","aria-label":"Forest tokens","data-part":"forest","data-arrows":!0,inert:c,children:a.map(d=>o(Ei,{...t,token:d},d.move))}),c&&o("div",{class:b("to-choices",s.length>7&&"many"),role:"g\
roup","aria-label":"Choices","data-part":"choices","data-arrows":!0,children:s.map(d=>o(Ai,{...t,choice:d},d.move))}),e.map((d,u)=>o(T,{kind:"to-space to-placed",part:"spaces",tip:d.label+(i?` Chance ${i.
spaces[u]}.`:""),style:p(u),children:[o(ur,{name:d.name}),o("span",{class:"to-name",children:Bi[d.name]??d.name}),o("span",{class:"to-stock",children:d.empty?"none left":d.stock.map(f=>o(P,{name:f}))}),
i&&o("span",{class:"to-tag",children:i.spaces[u]})]})),r!=null&&o(Tt,{place:r,places:e.length,radius:ee,tip:"Martin the mammoth. Land on his space, and you may ride with him to any goods space."}),n.map(
({seat:d,name:u,space:f})=>o(T,{kind:`to-figure to-placed seat-${d}`,tip:`The figure of ${u}.`,style:p(f),children:o("span",{children:d+1})}))]})}function Hi({player:t}){let{items:e,cards:a}=t;return o(
vt,{player:t,beside:o(co,{built:t.built,needed:t.to_build}),children:o(T,{kind:"to-things",tip:`${t.label}.`,children:[e.map(r=>o(P,{name:r,kind:`holds-${r}`})),a.map(r=>o(P,{name:r,kind:"as-card"})),
!e.length&&!a.length&&"no goods"]})})}function Ri({odds:t,deck:e}){return o("div",{class:"to-small",children:[t.facts.map(a=>o("p",{children:a})),e>0&&o("p",{children:["The deck has ",e," cards."]}),o(
L,{summary:"Why?",children:t.why.map(a=>o("p",{children:a}))})]})}function Fi({last:t,players:e,spaces:a},r){if(!t)return;let n=u=>r.querySelector(u),i=u=>$t(n(u),e[t.seat]?.space??0,t.steps,a.length,
ee),s=i(`.to-figure.seat-${t.seat}`),[l,c]=[r.querySelectorAll(".to-space")[e[t.seat]?.space??0],t.gained&&n(`[data-seat="${t.seat}"] .holds-${t.gained}`)];if(l&&c){let u={translate:Q(c,l),scale:1.5,position:"\
relative",zIndex:10};O(c,[{...u,opacity:0},{...u,opacity:1,offset:.1},{translate:"0 0",scale:1}],{delay:s,duration:700})}t.move.startsWith("ride")&&i(".to-martin"),O(n(`.to-token[data-key="${t.move}"]`),
St,{duration:200});let[p,d]=t.swap.map(u=>n(`[data-key="turn ${u}"]`));if(!(!p||!d))for(let[u,f]of[[p,Q(p,d)],[d,Q(d,p)]])O(u,[{translate:f,zIndex:5},{translate:"0 0",zIndex:5}],{delay:s+300,duration:900})}
function ae(t){let{scene:e}=t,a=mt(e.played,r=>Fi(e,r));return o(ot,{...t,cover:Ti,kind:"to-village",children:o("div",{class:"to-table",ref:a,children:[o(Li,{...t}),o("div",{class:"to-side",children:[
o("div",{class:"to-huts",role:"group","aria-label":"Huts to build","data-part":"huts","data-arrows":!0,children:e.huts.map(r=>o(lo,{hut:r}))}),o("div",{class:b("to-players",e.players.length>2&&"crowde\
d"),"data-arrows":!0,children:e.players.map(r=>o(Hi,{player:r}))}),o(tt,{scene:e,pages:{Odds:e.odds&&o(Ri,{odds:e.odds,deck:e.deck})}})]})]})})}function Di({card:{letter:t,face:e,hit:a},onFlip:r}){let n=M(null);return R(()=>{e&&O(n.current,St,{duration:200})},[e]),o("button",{type:"button",class:"to-card",ref:n,onClick:i=>i.detail<2&&r(),children:[
o("span",{class:"to-unseen",children:`Card ${t}, ${e?"":"face down"}`}),e?o(bt,{good:e,kind:a&&"hit"}):o(so,{}),e&&o("span",{class:"to-tag",children:a?"\u2713 hit":"\u2717 miss"})]})}function re({scene:t,
send:e}){return o($,{kind:"to-flips",label:"Cards to flip",children:[o("p",{role:"status",children:["You want: ",t.wanted,". ",o("strong",{children:t.news})]}),o(B,{}),o("div",{class:"to-spread",children:t.
cards.map((a,r)=>o(Di,{card:a,onFlip:()=>e({do:"flip",place:r})},a.letter))}),o("div",{class:"to-row",children:[o(g,{onPress:()=>e({do:"clear"}),children:"Start again"}),o("strong",{children:t.count}),
t.tries.map(a=>o("span",{class:"to-try",children:a.map(r=>r?"\u2713":"\u2717").join("")}))]})]})}function ho({children:t}){return o("div",{class:"to-bench",children:t})}function uo(t){let[e,a]=[M(null),M(t)];return E(()=>{let r=e.current?.closest("section")?.matches(":focus-within, :hover");t!==a.
current&&r&&e.current?.scrollIntoView({block:"nearest",behavior:jo()?"auto":"smooth"}),a.current=t},[t]),e}var Oi={ArrowUp:[-1,0],ArrowDown:[1,0],ArrowLeft:[0,-1],ArrowRight:[0,1]};function at({name:t,colour:e}){return o("span",{class:`to-state-tag ${J(e)}`,title:t,children:t})}function fo({caption:t,names:e,
cell:a,chosen:r,lit:n,onChoose:i}){let[s,l]=S([0,0]),c=(u=0)=>Math.max(0,Math.min(u,e.length-1)),p=(u,f,h)=>{let m=Oi[u.key];if(!m)return;u.preventDefault(),u.currentTarget.closest("table")?.querySelectorAll(
"button")?.[c(f+m[0])*e.length+c(h+m[1])]?.focus()},d=(u,f)=>{let{shows:h,says:m,isEmpty:k}=a(u,f);return o("button",{type:"button",class:b(k&&"empty"),tabIndex:u===c(s[0])&&f===c(s[1])?0:-1,"aria-lab\
el":`${e[u]} to ${e[f]}: ${m}`,"aria-pressed":u===r?.[0]&&f===r[1],onFocus:()=>l([u,f]),onKeyDown:w=>p(w,u,f),onClick:()=>i(u,f),children:h})};return o("div",{class:b("to-matrix",e.length>7&&"crowded"),
children:o("table",{children:[o("caption",{children:t}),o("thead",{children:o("tr",{children:[o("th",{scope:"col",children:"from\xA0\u2193 to\xA0\u2192"}),e.map((u,f)=>o("th",{scope:"col",children:o(at,
{name:u,colour:f})}))]})}),o("tbody",{children:e.map((u,f)=>o("tr",{class:b(J(f),f===n&&"lit"),children:[o("th",{scope:"row",children:o(at,{name:u,colour:f})}),e.map((h,m)=>o("td",{children:d(f,m)}))]}))})]})})}function fr(t){let e=Math.max(...t.flatMap(a=>[a.seen,a.exact]));return t.length>5&&[.25,.5].find(a=>e<=a)||1}function mr({bar:t,full:e}){return t?o(_,{children:[o("td",{class:"to-chain-seen",children:o(
"div",{children:[o("span",{class:"to-chain-track",children:[o("span",{class:"to-chain-fill",style:{width:`${t.seen/e*100}%`}}),o("span",{class:"to-chain-pin",style:{left:`${t.exact/e*100}%`}})]}),o("s\
pan",{children:t.seen_text})]})}),o("td",{class:"to-chain-exact",children:[t.exact_text," ",o("small",{children:t.fraction})]})]}):null}function gr({scene:t}){let[e,a]=[fr(t.now),fr(t.visits)],r=t.walkers===
1?"walker":"walkers";return o("table",{class:"to-chain-bars","aria-label":"The walkers beside the exact values, rounded",children:[o("thead",{children:[o("tr",{children:[o("td",{rowSpan:2,class:"to-ch\
ain-who"}),o("th",{scope:"colgroup",colSpan:2,children:t.walkers===1?"Where it is now":"Where they are now"}),o("th",{scope:"colgroup",colSpan:2,children:"Share of visits"})]}),o("tr",{children:[o("th",
{scope:"col",children:r}),o("th",{scope:"col",class:"to-chain-exact",children:"chance"}),o("th",{scope:"col",children:"so far"}),o("th",{scope:"col",class:"to-chain-exact",children:"long run"})]})]}),
o("tbody",{children:t.names.map((n,i)=>o("tr",{class:J(i),children:[o("th",{scope:"row",class:"to-chain-who",children:o(at,{name:n,colour:i})}),o(mr,{bar:t.now[i],full:e}),o(mr,{bar:t.visits[i],full:a})]}))}),
o("tfoot",{children:[o("tr",{hidden:t.names.length<=5,children:[o("td",{class:"to-chain-who"}),[e,a].map(n=>o("td",{colSpan:2,children:n<1&&`A full bar is ${n*100}%.`}))]}),o("tr",{children:[o("td",{class:"\
to-chain-who"}),o("td",{colSpan:4,children:"Pins are calculated. Percentages are rounded."})]})]})]})}function vr(t){return e=>{e.preventDefault(),t()}}function Wi({arrow:t,change:e}){let{link:a,redraw:r}=V(),n=M(null);return n.current?.isSent&&!a.busy&&(n.current=null),E(()=>{!n.current||n.current.isSent||
a.busy||(n.current.isSent=!0,e(`${n.current.percent}/100`))}),o("input",{type:"range","aria-label":"Chance","aria-valuetext":t.text,step:5,value:n.current?.percent??t.chance*100,onInput:i=>{n.current=
{percent:i.currentTarget.valueAsNumber,isSent:!1},r()}})}function br({scene:t,send:e,arrow:a}){let{source:r,target:n}=a,[i,s]=S(null),l=p=>{s(null),e({do:"change",source:r,target:n,chance:p})},c=()=>i!==
null&&l(i);return o("form",{class:"to-bench-card chosen","aria-label":"Change the arrow",onSubmit:vr(c),children:[o("div",{class:"to-row",children:[o("span",{children:[o(at,{name:t.names[r],colour:r}),
" \u2192"," ",o(at,{name:t.names[n],colour:n})]}),o("input",{type:"text","aria-label":"Chance, such as 1/4 or 25%",size:5,maxLength:20,autocomplete:"off",value:i??a.text,onFocus:p=>p.currentTarget.select(),
onInput:p=>s(p.currentTarget.value),onBlur:c}),o(Wi,{arrow:a,change:l}),o(g,{onPress:()=>e({do:"close"}),children:"Done"})]}),o("div",{class:"to-chain-row",role:"img","aria-label":a.total,children:a.row.
map((p,d)=>o("span",{class:b(J(d),d===n&&"chosen"),style:{width:`${p*100}%`},children:p>=.15&&t.matrix[r]?.[d]}))}),o("p",{class:"to-small",children:["A row adds up to 1. ",a.rule," A change restarts \
the walk."]})]})}function wr({scene:t,send:e}){let a=lt("name"),r=()=>e({do:"add",name:a.text});return o("form",{class:"to-bench-card","aria-label":"Change the chain",onSubmit:vr(r),children:[o("stron\
g",{children:"Change the chain"}),o("p",{class:"to-small",children:"Choose an arrow, or a number in the matrix. Choose a 0 to make a new arrow."}),o("div",{class:"to-row",children:[t.can_add&&o(_,{children:[
o(qt,{box:a,size:9,placeholder:"Name",children:o("span",{class:"to-unseen",children:"Name of a new state"})}),o(g,{onPress:r,children:"Add a state"})]}),o(g,{off:!t.is_changed,onPress:()=>e({do:"clear"}),
children:"Undo all"})]})]})}var[Ii,Ni,ji]=[750,45,230],Vi=[[1,"1 walker"],[1e3,"1,000 walkers"]];function Gi({scene:t}){let e=t.walkers===1,a=t.moves.flatMap(([r,n,i=0])=>{let s=t.diagram.arrows.find(c=>c.source===r&&c.target===
n),l=e?1:Math.ceil(i/t.walkers*Ni);return Array.from({length:l},(c,p)=>o("circle",{r:e?8:4,style:{offsetPath:`path("${s?.whole}")`,animationDelay:`${p/l*ji}ms`}}))});return o("g",{class:"to-chain-dots",
children:a},t.steps)}function Ui({scene:t,send:e}){let{link:a}=V(),[r,n]=S(!1),i=r&&t.can_step;E(()=>{if(!i)return;let l=()=>a.busy||document.hidden||e({do:"step",times:1});l();let c=setInterval(l,Ii);
return()=>clearInterval(c)},[i]);let s=(l,c)=>{n(!1),e({do:"release",walkers:l,start:c})};return o(_,{children:[o("div",{class:"to-chain-controls",children:[o("div",{class:"to-row",children:[o("span",
{class:"to-chain-crowds",role:"group","aria-label":"How many walk",children:Vi.map(([l,c])=>o(g,{"aria-pressed":l===t.walkers,onPress:()=>s(l,t.start),children:c}))}),o(Z,{label:"from",options:t.names,
value:t.names[t.start]??"",onChange:l=>s(t.walkers,t.names.indexOf(l))})]}),o("div",{class:"to-row",children:[[1,10,100].map(l=>o(g,{kind:"main",off:!t.can_step,"aria-label":l===1?"Step":`+${l} steps`,
onPress:()=>e({do:"step",times:l}),children:l===1?"Step":`+${l}`})),o(g,{kind:"to-chain-run",off:!t.can_step,onPress:()=>n(!i),children:i?"Pause":"Run"}),o(g,{off:!t.steps,onPress:()=>s(t.walkers,t.start),
children:"Restart"})]})]}),o("p",{class:"to-chain-news",role:"status","aria-live":i?"off":"polite",children:t.news})]})}function Ki({scene:t,send:e}){return o("div",{class:"to-bench-card to-chain-answ\
ers","aria-live":"polite",children:[o("div",{class:"to-row",children:[o(Z,{label:"Mean wait for",options:t.any_end?[...t.names,t.any_end]:t.names,value:t.names[t.goal]??t.any_end,onChange:a=>e({do:"ai\
m",goal:t.names.indexOf(a)})}),o("strong",{class:"to-chain-wait",children:t.wait.mean})]}),o("p",{class:"to-small",children:[t.wait.why," ",t.wait_before&&o("em",{children:["Before your changes: ",t.wait_before,
"."]})]}),o("p",{class:"to-small",children:[o("strong",{children:[t.long_run,"."]})," ",t.long_run_why]})]})}function ne(t){let{scene:e,send:a}=t,r=e.chosen&&[e.chosen.source,e.chosen.target],n=e.walkers===
1,i=n?e.now.findIndex(p=>p.seen):null,s=(p,d)=>a({do:"choose",source:p,target:d}),l=(p,d)=>{let u=e.matrix[p]?.[d]??"";return{shows:u,says:u,isEmpty:u==="0"}},c=uo(`${r}`);return o($,{kind:"to-chain",
label:"A chain to play with",children:o(ho,{children:[o(Ui,{...t}),o("div",{class:"to-bench-picture",children:o(X,{diagram:e.diagram,label:"The chain's states and arrows",lit:i,fills:n?void 0:e.now.map(
p=>p.seen),marked:n?e.moves[0]?.slice(0,2):null,chosen:r,onArrow:s,children:o(Gi,{scene:e})})}),o("div",{class:`to-chain-numbers ${e.names.length>5?"many":""}`,children:[o(gr,{scene:e}),o(fo,{caption:"\
Chances for one step",cell:l,chosen:r,lit:i,names:e.names,onChoose:s})]}),o("div",{class:"to-bench-side",children:[o("div",{ref:c,"data-home":!0,tabIndex:-1,children:[e.chosen?o(br,{...t,arrow:e.chosen},
`${r}`):o(wr,{...t}),o(B,{})]}),o(Ki,{...t})]}),o(L,{summary:"This chain in Python",children:[o("pre",{children:e.code}),o("p",{children:["The explorer's ",o("code",{children:".chain"})," gives it too\
."]})]})]})})}function Zi({scene:t,send:e}){let a=t.cards.map(({name:r,copies:n,most:i,colour:s})=>[r,o(Z,{unlabelled:!0,label:r,options:[...Array(i+1).keys()],value:n,onChange:l=>e({do:"change",card:r,copies:l,colour:s})}),
o(Z,{unlabelled:!0,label:`Colour of ${r}`,options:t.events,value:s,onChange:l=>e({do:"change",card:r,copies:n,colour:l})})]);return o("div",{class:"to-deck",children:[o(W,{header:["Card","Copies","Col\
our"],rows:a}),o(g,{onPress:()=>e({do:"clear"}),children:"Start again"})]})}function ie(t){let{scene:e,send:a}=t,{behind:r,events:n}=e,i=e.rows.map(([s,...l],c)=>[s,...l.map((p,d)=>o(g,{"aria-label":`${s}\
 to ${n[d]}: ${p}`,"aria-pressed":c===e.chosen[0]&&d===e.chosen[1],onPress:()=>a({do:"choose",source:c,target:d}),children:p}))]);return o($,{kind:"to-explorer",label:"The deck graph",children:[o(Zi,{
...t}),o("div",{class:"to-deck-graph",children:[o(B,{}),o(X,{diagram:e.diagram,label:"Events and their arrows",chosen:e.chosen,onArrow:(s,l)=>a({do:"choose",source:s,target:l})}),o(L,{summary:"The num\
bers",children:o(W,{header:["From",...n],rows:i})}),o("p",{class:"to-small",children:e.findings}),o("div",{class:"to-behind",role:"status",children:[o("strong",{children:r?.title??"Click an arrow to s\
ee the cards behind it."}),r&&r.rows.length>0&&o(W,{header:r.header,rows:r.rows})]})]})]})}var se=({scene:t,source:e,target:a})=>t.weights[e]?.[a]??[],Yi=t=>se(t).map(e=>e.text).join(", expected ");function xr({scene:t,source:e,target:a}){return o("span",{children:[o(at,{name:t.names[e],colour:e}),
" \u2192"," ",o(at,{name:t.names[a],colour:a})]})}function Qi({close:t,...e}){let{behind:a,titles:r}=e.scene;return o(_,{children:[o("div",{class:"to-row",children:[o(xr,{...e}),o(g,{onPress:t,children:"\
Done"})]}),o("div",{class:`to-graph-weights ${J(e.source)}`,children:se(e).map(({text:n,fraction:i,size:s},l)=>o(_,{children:[o("span",{children:r[l]}),o("span",{class:`to-graph-bar ${l?"model":""}`,style:{
width:`${s*100}%`}}),o("span",{children:[o("strong",{children:n})," ",i&&`(${i})`]})]}))}),a?.title&&o("p",{class:"to-small",children:a.title}),a&&a.rows.length>0&&o(W,{header:a.header,rows:a.rows})]})}
function Ji({scene:t,send:e}){let a=t.titles.length>1;return o(_,{children:[o("strong",{children:"Choose an arrow to look behind it"}),t.leads.length>0&&o("p",{class:"to-small",children:a?"Furthest fr\
om the model:":"The heaviest:"}),t.leads.map(r=>o(g,{kind:"to-graph-lead",onPress:()=>e({do:"choose",...r}),children:[o(xr,{scene:t,...r})," ",o("span",{children:Yi({scene:t,...r})})]}))]})}function le(t){
let{scene:e,send:a}=t,{chosen:r,titles:n}=e,[i,s]=r,l=(h,m)=>a({do:"choose",source:h,target:m}),c=(h,m)=>{let[k,w]=se({scene:e,source:h,target:m});return{shows:o(_,{children:[o("b",{children:k?.text}),
" ",w&&o("small",{children:w.text})]}),says:`${k?.text}${w?`, ${w.text} expected`:""}`,isEmpty:!k?.size&&!w?.size}},p=uo(`${r}`),d=n.length>1?"Each arrow, with the model's under it":"Each arrow's weig\
ht",u=o(fo,{caption:d,cell:c,chosen:r,names:e.names,onChoose:l}),f=e.names.length>5;return o($,{kind:"to-graph",label:"A graph to look into",children:o(ho,{children:[o("div",{class:"to-graph-key to-ti\
nt-none",children:[n.map((h,m)=>o("strong",{children:[o("span",{class:`to-graph-bar ${m?"model":""}`})," ",h]})),e.note&&o("span",{class:"to-small",children:e.note})]}),o("div",{class:"to-bench-pictur\
e",children:o(X,{diagram:e.diagram,label:"The graph's nodes and arrows",chosen:r,onArrow:l})}),o("div",{class:"to-bench-side",children:[o("div",{class:`to-bench-card ${r.length?"chosen":""}`,ref:p,"ar\
ia-live":"polite","data-home":!0,tabIndex:-1,children:i===void 0||s===void 0?o(Ji,{...t}):o(Qi,{scene:e,source:i,target:s,close:()=>a({do:"close"})})}),o(B,{}),!f&&u]}),f&&u,e.about.map((h,m)=>h&&o(L,
{summary:`${n[m]}: what it shows`,children:o("p",{children:h})}))]})})}var Xi={right:"\u2713",wrong:"\u2717",unclear:"?","":""},ts="input.to-blank, select.to-blank",Nt=t=>({"--tint":`var(--to-${t})`}),rt=({state:t})=>t==="open"||t==="wrong",Bt=({text:t})=>t.startsWith("\u2248")?
"":"=",kr=({state:t})=>t==="right"||t==="given";function pt(){let[t,[e,a]]=[M(null),S(0)];return R(()=>{let r=()=>a(t.current?.clientWidth??0),n=new ResizeObserver(()=>requestAnimationFrame(r));return t.
current&&n.observe(t.current),r(),()=>n.disconnect()},[]),[t,e]}function os({slot:t,send:e,choices:a}){let[r,n]=[lt("blank"),`${t.name}=`],[i,s]=S(r.text.startsWith(n)?r.text.slice(n.length):t.text),l=M(
t.text),c=u=>{u.trim()&&e({do:"enter",name:t.name,text:u}),l.current=u};R(()=>{t.state==="open"&&i===l.current&&s("")},[t.state]);let p=t.state==="wrong"&&i===l.current,d={class:b("to-blank",p?"wrong":
"open"),value:i,"aria-label":t.name,"aria-invalid":p,"data-home":!0,onInput:u=>{s(u.currentTarget.value),r.write(n+u.currentTarget.value)},onBlur:()=>i!==l.current&&document.hasFocus()&&c(i),onKeyDown:u=>u.
key==="Enter"&&c(i)};return a?.length?o("select",{...d,children:[o("option",{value:"",children:"?"}),a.map(u=>o("option",{value:u,children:u}))]}):o("input",{type:"text",placeholder:"?",autocomplete:"\
off",enterkeyhint:"done",maxLength:60,...d})}function ht(t){let{state:e,text:a,name:r}=t.slot;return rt(t.slot)?o(os,{...t},r):o("span",{class:`to-blank ${e}`,children:a||"?"})}function Et({slot:t,send:e,
children:a}){return!t||t.state==="waiting"?o("p",{class:"to-fill-working",children:a}):o("p",{class:"to-fill-working",children:[a," ",rt(t)?o(ht,{slot:t,send:e}):o("b",{children:t.text})]})}function de({
steps:t,reached:e}){let a=e<t?`Step ${e+1} of ${t}`:"Finished";return o("span",{class:"to-fill-progress",role:"img","aria-label":a,children:Array.from({length:t},(r,n)=>o("i",{class:b(n<e&&"done",n===
e&&"now")}))})}function At({kind:t,label:e,frame:a,send:r,checks:n,buttons:i,aside:s,children:l}){let c=({currentTarget:p})=>{let d=[...p.closest("section")?.querySelectorAll(ts)??[]];for(let u of d)u.
blur();(d.find(u=>u.value)??d[0])?.focus()};return o($,{kind:`to-fill-in ${t}`,label:a.heading||e,children:[a.heading&&o("p",{class:"to-heading",children:a.heading}),a.question&&o("p",{class:"to-fill-\
question",children:a.question}),o("p",{class:"to-fill-prompt","aria-live":"polite",children:[a.steps>0&&o(de,{steps:a.steps,reached:a.reached}),o("span",{children:a.prompt})]}),l,o("div",{class:b("to-\
fill-reply",a.reply&&a.tone),role:"status",children:[a.reply&&o("p",{children:[o("b",{children:Xi[a.tone]})," ",a.reply]}),s]}),o("div",{"aria-live":"polite",children:a.hints.map(p=>o("p",{class:"to-f\
ill-hint",children:p}))}),o(B,{}),o("div",{class:"to-row",children:[n&&o(g,{kind:"main",onPress:c,children:"Check"}),i,a.can_show&&a.reached<a.steps&&o(g,{onPress:()=>r({do:"show_one"}),children:"Show\
 me one"}),a.help_label&&o(g,{onPress:p=>p.detail<2&&r({do:"help"}),children:a.help_label}),a.can_restart&&o(g,{onPress:()=>r({do:"restart"}),children:"Start again"})]})]})}var jt=(t,e)=>Math.max(0,Math.min(e,t));function yr(t,e,a){return{bar:jt(Math.floor(t*a),a-1),height:jt(Math.round(e*100),100)}}function _r(t,e,a){return t.map((r,n)=>{let i=e.bar===a.bar?n===a.bar?1:
-1:(n-e.bar)/(a.bar-e.bar);return i<0||i>1?r:Math.round(e.height+i*(a.height-e.height))})}function ce(t){let e=[1,2,5,10,20].find(a=>a*5>=100*t)??20;return Array.from({length:Math.max(1,Math.ceil(100*
t/e-1e-9))+1},(a,r)=>r*e)}var es=["drawing","locked","revealed"],as={ArrowUp:5,ArrowDown:-5,PageUp:25,PageDown:-25},mo=t=>`${100*t}%`;function rs({scene:t,send:e}){let{link:a,redraw:r}=V(),[n,i]=[M(null),M(null)],[s,l]=S(0);!a.
busy&&!i.current&&(n.current=null);let c=()=>n.current??t.heights,p=h=>{let{left:m,bottom:k,width:w,height:x}=h.currentTarget.getBoundingClientRect(),y=yr((h.clientX-m)/w,(k-h.clientY)/x,c().length);n.
current=_r(c(),i.current??y,y),i.current=y,l(y.bar),r()},d=()=>{i.current&&e({do:"draw",heights:c()}),i.current=null},f={onPointerDown:h=>{h.button||(h.currentTarget.setPointerCapture(h.pointerId),p(h))},
onPointerMove:h=>i.current&&p(h),onPointerUp:d,onPointerCancel:d,onKeyDown:h=>{let[m,k]=[as[h.key],{ArrowLeft:-1,ArrowRight:1}[h.key]];(m||k)&&h.preventDefault(),k&&l(w=>jt(w+k,c().length-1)),m&&(n.current=
c().with(s,jt((c()[s]??0)+m,100)),e({do:"draw",heights:n.current}),r())}};return{heights:c(),bar:s,handlers:f}}function ns({labels:t,width:e}){let a=(6+8*Math.max(...t.map(i=>i.length)))/(e/t.length),
r=t.every(i=>!Number.isNaN(Number(i))),n=r?Math.ceil(a):1;return o("div",{class:b("to-guess-labels",!r&&a>1&&"turned"),"aria-hidden":"true",children:t.map((i,s)=>o("span",{children:o("span",{children:s%
n?"":i})}))})}function is(t){let{labels:e,guess:a,data:r,truth:n,is_shape:i,axis:s}=t.scene,[[l,c],{heights:p,bar:d,handlers:u}]=[pt(),rs(t)],f=i?p.reduce((v,q)=>v+q)||1:100,h=v=>`${Math.round(100*(p[v]??
0)/f)}%`,m=Math.max(...[a,r,n].flatMap(v=>v?.shares??[])),k=i?a?ce(m):[]:ce(1),w=(v=0)=>100*v/(k.at(-1)??100),x=c/e.length>23,y=a?{role:"img","aria-label":"The chart. Its numbers are in the table belo\
w."}:{role:"slider",tabIndex:0,"aria-label":"Your guess. Left and right choose a bar. Up and down change it.","aria-valuenow":p[d],"aria-valuetext":`${e[d]}: ${h(d)}`,...u},C=n?.shares.map((v,q)=>`${q+
.5},${1-w(v)}`).join(" ");return o("div",{class:"to-guess-chart",children:[o("div",{ref:l,class:b("to-guess-plot",!a&&"drawing",!i&&"curve",c/e.length<36&&"dense"),...y,children:[k.map(v=>o("span",{class:"\
to-guess-tick",style:{bottom:mo(w(v/100))},children:o("span",{children:[v,"%"]})})),p.map((v,q)=>o("div",{class:b("to-guess-lane",q===d&&"current"),children:[o("i",{class:"guess",style:{height:mo(a?w(
a.shares[q]):v/100)},children:!a&&v>0&&(x||q===d)&&o("small",{children:h(q)})}),r&&o("i",{class:"data",style:{height:mo(w(r.shares[q]))}}),n&&o("i",{class:"truth",style:{bottom:mo(w(n.shares[q]))}})]})),
C&&!i&&o("svg",{viewBox:`0 0 ${e.length} 1`,preserveAspectRatio:"none","aria-hidden":"true",children:o("polyline",{points:C})}),!p.some(Boolean)&&o("p",{class:"to-guess-invite",children:"Draw here"})]}),
c>0&&o(ns,{labels:e,width:c}),s&&o("p",{class:"to-guess-axis",children:s})]})}function ss({phase:t,is_shape:e,sizes:a,data:r}){return t==="drawing"?`Drag across the chart to draw your guess.${e?" The \
bars share 100% between them.":""}`:t==="revealed"?"Where were you close, and where were you far?":r?"Do the results look like your guess?":a.length?"Locked in. Now try it, and see what happens.":"Loc\
ked in. Ready to see?"}function he(t){let{scene:e,send:a}=t,{guess:r,data:n,truth:i,phase:s}=e,l=Object.entries({guess:r,data:n,truth:i}).flatMap(([p,d])=>d?[{kind:p,...d}]:[]),c=!n&&e.sizes.length>0;
return o($,{kind:"to-fill-in to-guess-all",label:"Draw your guess",children:[e.question&&o("p",{class:"to-fill-question",children:e.question}),o("p",{class:"to-fill-prompt","aria-live":"polite",children:[
o(de,{steps:2,reached:es.indexOf(s)}),o("span",{children:ss(e)})]}),o(is,{...t}),o("p",{class:"to-row to-guess-key","aria-live":"polite",children:l.map(({kind:p,name:d})=>o("span",{children:[o("i",{class:p}),
" ",d]}))}),o("div",{class:b("to-fill-reply",e.verdict&&"told"),role:"status",children:e.verdict&&o("p",{children:e.verdict})}),o(B,{}),o("div",{class:"to-row",children:[!r&&o(g,{kind:"main",off:!e.heights.
some(Boolean),onPress:()=>a({do:"lock"}),children:"Lock in my guess"}),r&&e.sizes.map(p=>o(g,{kind:c&&!i&&"main","data-home":!0,onPress:()=>a({do:"more",tries:p}),children:`+ ${p.toLocaleString("en")}\
 tries`},p)),s==="locked"&&o(g,{kind:!c&&"main","data-home":!0,onPress:p=>p.detail<2&&a({do:"reveal"}),children:"Show the truth"},"truth")]}),r&&o(L,{summary:"The numbers",children:o(W,{header:[e.axis||
"Outcome",...l.map(p=>p.name)],rows:e.labels.map((p,d)=>[p,...l.map(u=>u.texts[d])])})})]})}function ue({scene:t,send:e}){return o($,{kind:"to-long-runs",label:"Long runs",children:[o("div",{class:"to-controls",children:[o(g,{kind:"main",onPress:()=>e({do:"more"}),children:t.button}),o(st,{label:"\
Show the exact chance",value:t.comparing,onChange:a=>e({do:"compare",on:a})})]}),o(B,{}),o(it,{html:t.chart,kind:"to-chart"})]})}var[ls,Mr]=[37.5,17],ds=[[1,"1 move"],[10,"10 moves"],[1e3,"1,000 moves"]];function fe({scene:t,send:e}){let a=t.cards.length,r=mt(t.moves,n=>$t(n.querySelector(".to-martin"),t.martin,t.step,a,Mr));return o(
$,{kind:"to-walk",label:"Martin's walk",children:[o("p",{role:"status",children:t.news}),o(B,{}),o("div",{ref:r,children:o(Ct,{places:a,"aria-label":"Landings on each card",children:[t.cards.map((n,i)=>o(
"div",{class:"to-card to-placed",role:"img","aria-label":n.label,style:et(i,a,ls),children:[o("span",{class:"to-face",children:[o("span",{class:"to-fill",style:{height:`${n.fill*100}%`}}),o("span",{class:"\
to-number",children:i+1})]}),o("span",{class:"to-tag",children:n.visits})]})),o(Tt,{place:t.martin,places:a,radius:Mr,tip:"Martin the mammoth"})]})}),o("div",{class:"to-controls",children:[ds.map(([n,
i])=>o(g,{kind:"main",onPress:()=>e({do:"walk",times:n}),children:i})),o(g,{onPress:()=>e({do:"clear"}),children:"Start again"})]}),o("div",{class:"to-controls",role:"group","aria-label":"Steps that M\
artin may take",children:["Steps that Martin may take:",t.allowed.map((n,i)=>o(st,{label:`${i+1}`,value:n,onChange:s=>e({do:"allow",step:i+1,on:s})}))]})]})}var[Vt,Lt]=[480,46];var go=24;function me(t,e,a,r=go){let n=Math.min(...t),i=Math.min(a,Math.max(e,(r+8)/n));if(i*n>=r-.01)return{sizes:t.map(c=>c*i),toScale:!0};let s=i-r*t.length;if(s<=0)return{sizes:t.map(c=>i*(1+c)/(t.
length+1)),toScale:n===Math.max(...t)};let l=1-n*t.length;return{sizes:t.map(c=>r+s*(c-n)/l),toScale:!1}}function Pr(t,e,a=!1){let r=a?Lt:go+2;return e/t.length>=Math.max(r,4+8*Math.max(...t.map(n=>n.
length)))}var cs=900,Gt=t=>Math.max(...t.map(e=>e.length));function ge({rows:t,columns:e},a){let[r,n]=[t[Math.floor(a/e.length)],e[a%e.length]];return{words:`${r?.label} and ${n?.label}`,weight:(r?.weight??0)*(n?.
weight??0)}}function qr({side:t,scope:e}){return o("th",{scope:e,title:t.label,children:[t.label,t.chance&&o("small",{children:t.chance})]})}function ps({scene:t,send:e,place:a}){let r=t.boxes[a];if(!r)
return null;if(rt(r.slot))return o(ht,{slot:r.slot,send:e,choices:t.choices});let n={class:b("to-outcome-box",r.slot.state,r.shaded&&"shaded",r.missed&&"missed"),"data-box":a,title:r.slot.text,children:r.
slot.text};return t.can_shade?o("button",{type:"button","aria-label":`${ge(t,a).words} give ${r.slot.text}`,"aria-pressed":r.shaded,"data-home":!0,onClick:()=>e({do:"tap",box:a}),...n}):o("span",{...n})}
function hs(t,e){let a={ArrowLeft:-1,ArrowRight:1,ArrowUp:-e,ArrowDown:e}[t.key],r=t.target.dataset.box;!a||!r||(t.preventDefault(),t.currentTarget.querySelector(`[data-box="${Number(r)+a}"]`)?.focus())}
function us(t){let{rows:e,columns:a,names:r,choices:n,gathered:i}=t.scene,[s,l]=pt(),c=Math.min(l/4,6+8*Gt(e.flatMap(x=>[x.label,x.chance]))),p=Gt([...n,...a.map(x=>x.label)]),d=x=>x.map(y=>y.weight),
u=[...e,...a].map(x=>x.label).filter(x=>!/\p{L}/u.test(x)),f=innerWidth<=Vt?Lt:go,h=Math.min(60,Math.max(f,6+9*Gt(["",...u]))),m=me(d(a),a.length*Math.max(60,24+9*p),l-c,h),k=me(d(e),Math.max(180,e.length*
46),Math.max(340,e.length*(f+4)),f),w=Math.min(...m.sizes);return o("div",{ref:s,class:b("to-outcome-boxes",i&&"gathered",w<Math.max(40,10*p)&&"dense"),children:[o("table",{style:{width:`${c+m.sizes.reduce(
(x,y)=>x+y)}px`},onKeyDown:x=>hs(x,a.length),children:[o("caption",{children:[o("span",{children:[r[0]," \u2193"]})," ",o("span",{children:[r[1]," \u2192"]})]}),o("colgroup",{children:[c,...m.sizes].map(
x=>o("col",{style:{width:`${x}px`}}))}),o("tbody",{children:[o("tr",{class:b(w<7*Gt(a.map(x=>x.label))&&"turned"),children:[o("td",{}),a.map(x=>o(qr,{side:x,scope:"col"}))]}),e.map((x,y)=>o("tr",{style:{
height:`${k.sizes[y]}px`},children:[o(qr,{side:x,scope:"row"}),a.map((C,v)=>o("td",{children:o(ps,{...t,place:y*a.length+v})}))]}))]})]}),!(m.toScale&&k.toScale)&&o("p",{class:"to-small",children:"Not\
 to scale: the thinnest boxes are drawn larger than their chance."})]})}function fs({box:t,share:e,shaded:a,delay:r}){let n=M(null);return R(()=>{let[i,s]=[n.current,n.current?.closest("section")?.querySelector(
`[data-box="${t}"]`)];if(!i||!s||r===null)return;let[l,c]=[s.getBoundingClientRect(),i.getBoundingClientRect()],p={translate:Q(i,s),scale:`${l.width/(c.width||1)} ${l.height/(c.height||1)}`},d=[{...p,
opacity:0},{...p,opacity:1,offset:.02},{translate:"0 0",scale:"1 1"}];O(i,d,{duration:600,delay:r})},[]),o("i",{ref:n,class:b(a&&"shaded"),style:{flexBasis:`${100*e}%`}})}function ms({scene:t,send:e}){
let[[a,r],n]=[pt(),M(!1)];E(()=>{n.current=r>0});let i=p=>p.reduce((d,u)=>d+ge(t,u).weight,0),s=Math.max(...t.bars.map(p=>i(p.boxes))),l=t.bars.map(p=>p.label),c=t.frame.reached===t.frame.steps;return o(
"div",{ref:a,class:b("to-outcome-bars",Pr(l,r,innerWidth<=Vt)?"upright":"sideways",l.length>20&&"many"),style:{"--letters":Math.min(Gt(["0",...l]),20)},children:r>0&&t.bars.map(({label:p,chance:d,boxes:u},f)=>o(
"button",{type:"button",disabled:!c,onClick:()=>e({do:"tap_bar",bar:f}),children:[o("b",{children:p}),o("em",{class:"to-unseen",children:` is a bar${d&&` of ${d}`}`}),o("span",{children:[u.filter(h=>t.
gathered||t.boxes[h]?.shaded).map(h=>o(fs,{box:h,share:ge(t,h).weight/s,shaded:t.boxes[h]?.shaded??!1,delay:n.current?Number(t.gathered)*cs*f/l.length:null},h)),d&&o("small",{"aria-hidden":"true",children:d.
split("/").map(h=>o("span",{children:h}))})]})]}))})}function ve(t){let{scene:e,send:a}=t,r=[e.chance,...e.boxes.map(i=>i.slot)],n=o(g,{kind:!e.gathered&&"main",onPress:()=>a({do:"gather",on:!e.gathered}),
children:e.gathered?"Put the boxes back":"Gather into bars"});return o(At,{kind:"to-outcomes",label:"A table of outcomes",frame:e.frame,send:a,checks:r.some(i=>i&&rt(i)),buttons:e.frame.reached===e.frame.
steps&&n,children:[o("div",{class:"to-fill-pair",children:[o(us,{...t}),e.bars.length?o(ms,{...t}):o("p",{class:"to-outcome-later to-small",children:"The bars will go here."})]}),o(Et,{slot:e.chance,send:a,
children:e.chance&&e.shaded+(e.chance.state==="waiting"?" so far":". The chance is")})]})}function be({scene:t,send:e}){let a=r=>e({do:"play",strategy:r});return o($,{kind:"to-rule-sliders",label:t.title,children:[o("div",{class:"to-controls",children:[t.sliders.map(({rule:r,...n})=>o(Oo,{
...n,onChange:i=>e({do:"slide",rule:r,value:i})},r)),t.strategies.length>0&&o(_,{children:[o(Z,{label:"Both play",options:t.strategies,value:t.strategy,onChange:a}),o(g,{kind:"main",onPress:()=>a(t.strategy),
children:"Play new games"})]})]}),o(B,{otherwise:t.problem}),o(it,{html:t.result,kind:b("to-chart",t.problem&&"to-stale")})]})}function we({scene:t,send:e}){return o($,{kind:"to-sampler",label:"Simulation",children:[o("div",{class:"to-controls",children:[t.buttons.map((a,r)=>o(g,{kind:"main",onPress:()=>e({do:"more",button:r}),
children:a})),o(g,{onPress:()=>e({do:"clear"}),children:"Start again"}),t.comparing!=null&&o(st,{label:"Show the exact chances",value:t.comparing,onChange:a=>e({do:"compare",on:a})})]}),o(B,{}),o(it,{
html:t.chart,kind:"to-chart"})]})}function zr({scene:t,send:e,row:a}){let r=a==="predictions"||!t.simulated;return o("div",{class:"to-taps",role:"group","aria-label":a==="results"?"Results":"Predictions",children:t.outcomes.map((n,i)=>{
let s=t[a][i];return o("div",{children:[o(g,{kind:a==="results"&&"main","aria-label":`${n}: ${s} so far`,onPress:()=>e({do:"tap",row:a,place:i}),children:[n,o("small",{children:s?`\xD7 ${s}`:"\xA0"})]}),
o(g,{kind:"to-less",off:!(s&&r),"aria-label":`\u22121: remove one ${n}`,title:`Remove one ${n}`,onPress:()=>e({do:"remove",row:a,place:i}),children:"\u22121"})]})})})}function gs({scene:t,send:e}){let a=lt(
"paste"),r=M(null),n=s=>{r.current?.querySelector("button")?.focus(),e({do:"choose",place:s,text:a.text})},i=async([s])=>s&&e({do:"open_file",file:await Ft(s,t.most_bytes)});return t.preview?o(L,{summary:"\
Paste results",children:o(Io,{scene:t.preview,onCorrect:s=>e({do:"correct_table",correction:s}),onKeep:()=>e({do:"keep_table"}),onCancel:()=>e({do:"drop_table"})})}):o(L,{summary:"Paste results",children:[
o(qt,{box:a,rows:3,children:"A list, cells from a spreadsheet, or a form's export"}),o("div",{class:"to-row",ref:r,children:o(g,{onPress:s=>s.detail<2&&e({do:"paste",text:a.text}),children:"Add these"})}),
o("div",{class:b(t.asking&&"to-doubt"),children:[o("p",{"aria-live":"polite",children:t.asking}),o("div",{class:"to-row",children:t.choices.map(({label:s,detail:l},c)=>o(g,{onPress:p=>p.detail<2&&n(c),
children:[s," ",l&&o("small",{children:l})]}))})]}),o(Wo,{onFiles:i,children:"Or drop a CSV or xlsx file:"})]})}function xe(t){let{scene:e,send:a}=t,r=![...e.results,...e.predictions].some(Boolean);return o(
$,{kind:"to-panel to-grid",label:"The class's tally",children:[o("p",{class:"to-heading",children:e.simulated?"A simulated class, not real results":"The class's tally"}),o("p",{children:e.question}),o(
L,{summary:"Predictions first",children:o(zr,{...t,row:"predictions"})}),o(zr,{...t,row:"results"}),o("div",{class:"to-row",children:[o(g,{onPress:()=>a({do:"undo"}),children:"Undo"}),o(g,{off:r,onPress:n=>n.
detail<2&&a({do:"clear"}),children:"Clear"}),o(g,{"aria-pressed":e.comparing,onPress:()=>a({do:"compare",on:!e.comparing}),children:"Compare with the exact chances"}),o(g,{onPress:()=>a({do:"simulate"}),
children:"Alone? Simulate a class"})]}),o(gs,{...t}),o(B,{}),o("p",{"aria-live":"polite",children:e.notice}),o(it,{html:e.chart}),o("p",{role:"status",children:e.verdict})]})}var ut=-1,wt=66,Tr=32,[ye,Sr,$r,ke,Cr,vs]=[34,30,20,44,90,54],vo=(t,e=1/0)=>Math.min(e,44+9.5*t);function Br(t,e,a,r){let n=r<Vt?Lt+2:Tr;for(let s of[!0,!1]){let l=(r-ye-Cr-(s?vs*e:0))/e,c=vo(a,Math.max(
120,Math.min(190,l-Sr-wt)));if(l>=Sr+wt+c)return{hasTail:s,...bs(t,Math.min(l,c+wt+140),c,n)}}let i=vo(a,Math.max(56,r-$r*e-wt-Cr));return{hasTail:!1,...ws(t,i,n)}}function bs(t,e,a,r){let n=d=>t.filter(
u=>u.parent===d),i=t.filter(d=>!n(d.id).length).map(d=>d.id),s=Math.max(r,Math.min(ke+12,400/Math.max(i.length,1))),l=Math.max(4*(ke+12),i.length*s),c=d=>{let[u,f]=[n(d)[0],n(d).at(-1)];return u&&f?(c(
u.id)+c(f.id))/2:d===ut?l/2:(i.indexOf(d)+.5)*l/i.length},p=new Map([[ut,{x:0,y:c(ut),line:""}]]);for(let{id:d,parent:u}of t){let f=p.get(u)??{x:0,y:0},h=u===ut?ye:f.x+wt+a,[m,k]=[h+e-wt-a,c(d)],w=(h+
m)/2;p.set(d,{x:m,y:k,line:`M${h-2} ${f.y}C${w} ${f.y} ${w} ${k} ${m} ${k}h${wt}`})}return{height:l,chip:a,spots:p}}function ws(t,e,a){let r=Math.max(a,t.length>12?Tr+2:ke-4),n=new Map([[ut,{x:0,y:r/2,
line:""}]]);return t.forEach(({id:i,parent:s},l)=>{let c=n.get(s)??{x:0,y:0},p=c.x+(s===ut?ye/2:8),[d,u]=[p+$r-8,(l+1.5)*r];n.set(i,{x:d,y:u,line:`M${p} ${c.y}V${u-10}Q${p} ${u} ${d} ${u}h${wt}`})}),{
height:(t.length+1)*r,chip:e,spots:n}}var xs=12;function Ar({label:t,onPress:e}){return o("button",{type:"button",class:"to-tree-grow","aria-label":t,"data-home":!0,onClick:e,children:"+"})}function ks({scene:t,send:e,node:a,layout:r}){let n=r.
spots.get(a.id),i={class:b("to-tree-chip",a.lit&&"lit",a.missed&&"missed",vo(a.label.length)>r.chip&&"tight"),style:{...Nt(a.tint),width:`${r.chip}px`},title:a.words,children:o("span",{children:a.label})};
return o("div",{class:"to-tree-node",style:{left:`${n?.x}px`,top:`${n?.y}px`},children:[o("span",{class:b("to-tree-pill",a.chance.text.length>4&&(a.chance.text.length>6?"longest":"long")),children:o(ht,
{slot:a.chance,send:e})}),a.is_end&&t.can_choose?o("button",{type:"button","aria-label":a.words,"aria-pressed":a.lit,"data-home":!0,onClick:()=>e({do:"tap",node:a.id}),...i}):o("span",{...i}),a.grows&&
o(Ar,{label:`Grow from ${a.words}`,onPress:()=>e({do:"grow",node:a.id})}),a.product&&a.product.state!=="waiting"&&o("span",{class:"to-tree-product",children:[r.hasTail&&a.factors&&o("span",{children:`${a.
factors} ${Bt(a.product)}`}),o(ht,{slot:a.product,send:e})]})]})}function ys({nodes:t,layout:e}){let a=t.toSorted((r,n)=>Number(r.lit)-Number(n.lit));return o("svg",{"aria-hidden":"true",children:a.map(
({id:r,lit:n,weight:i})=>o("path",{class:b(n&&"lit",!i&&"unknown"),d:e.spots.get(r)?.line,"stroke-width":2+9*i},r))})}function _s({scene:t,send:e,hasTail:a}){let{terms:r,sum:n,parts:i}=t;if(!i.length)
return null;let s=n?.state==="given"||n?.state==="right",l=r.length>xs?`${r.length} paths add up to`:`${r.join(" + ")} ${n&&Bt(n)}`;return o("div",{class:"to-tree-sum",children:[!a&&t.nodes.map(({words:c,
factors:p,product:d})=>p&&d&&o("p",{class:"to-small",children:`${c}: ${p} ${Bt(d)} ${d.text}`})),o("div",{class:"to-tree-strip","aria-hidden":"true",children:["0",o("span",{children:i.map(c=>o("i",{style:{
width:`${100*c}%`}}))}),"1"]}),o(Et,{slot:n,send:e,children:s?r.length>1?l:"This path:":n&&rt(n)&&"All the yellow paths:"})]})}function Er({cards:t}){if(!t.length)return null;let e=`${t.filter(a=>!a.gone).
length} of the ${t.length} are there`;return o("span",{class:"to-tree-pile",role:"img","aria-label":e,children:t.map(({tint:a,gone:r})=>o("i",{class:b(r&&"gone"),style:Nt(a)}))})}function _e(t){let{scene:e,
send:a}=t,[r,n]=pt(),i=Br(e.nodes,e.stages,e.longest,n),s=[e.sum,...e.nodes.flatMap(l=>[l.chance,l.product])];return o(At,{kind:"to-tree",label:"A tree of chances",frame:e.frame,send:a,checks:s.some(l=>l&&
rt(l)),aside:o(Er,{cards:e.pile}),buttons:e.grows_at_once&&o(g,{kind:"main",onPress:()=>a({do:"grow_all"}),children:"Grow it all"}),children:[e.facts&&o("p",{class:"to-row to-small",children:[o(Er,{cards:e.
deck}),e.facts]}),o("div",{class:"to-tree-area",ref:r,style:{height:`${i.height}px`},children:n>0&&o(_,{children:[o(ys,{nodes:e.nodes,layout:i}),o("div",{class:"to-tree-node",style:{left:"0",top:`${i.
spots.get(ut)?.y}px`},children:e.nodes.length?o("span",{class:"to-tree-root"}):o(_,{children:[o(Ar,{label:"Grow the first branches",onPress:()=>a({do:"grow",node:ut})}),"Start here"]})}),e.nodes.map(l=>o(
ks,{...t,node:l,layout:i},l.id))]})}),o(_s,{...t,hasTail:i.hasTail})]})}var bo=t=>t.reduce((e,a)=>e+a,0);function Lr(t,e){let a=bo(t)||1;return t.map((r,n)=>{let i=n-n%e,s=bo(t.slice(i,i+e));return{left:bo(t.slice(i,n))/(s||1),top:bo(t.slice(0,i))/a,width:r/(s||1),height:s/
a}})}var Hr=240,Ms=6,Ps=12,wo=t=>`${100*t}%`;function Me({rows:t,columns:e},a){let[r,n]=[t[Math.floor(a/e.length)],a%e.length];return{pattern:`to-two-pattern p${n}`,style:Nt(r?.tint??"edge"),words:`${r?.label}\
, ${e[n]?.label}`}}function Rr({scene:t,send:e,group:a,place:r}){let n=t.given===r;return o("th",{scope:r<t.rows.length?"row":"col",children:t.can_choose?o("button",{type:"button",class:b("to-two-grou\
p",a.missed&&"missed"),"aria-pressed":n,"data-home":!0,onClick:()=>e({do:"tap",heading:r}),children:a.label}):o("span",{class:b("to-two-group",n&&"given"),children:a.label})})}function qs({scene:t,send:e,
place:a}){let[r,{pattern:n,style:i,words:s}]=[t.cells[a],Me(t,a)];if(!r)return null;let l=o(_,{children:[o("i",{class:n,style:i}),o(ht,{slot:r.slot,send:e})]});return o("td",{class:b(r.dropped&&"dropp\
ed",r.sought&&t.bayes&&"sought"),children:t.bayes&&!r.dropped?o("button",{type:"button",class:"to-two-cell","aria-label":`${s}: ${r.slot.text}`,"aria-pressed":r.sought,onClick:()=>e({do:"seek",cell:a}),
children:l}):o("span",{class:"to-two-cell",children:l})})}function zs(t){let{rows:e,columns:a,names:r,given:n,whole:i}=t.scene,s=(p,d)=>o("td",{class:b("total",n!=null&&(n===d?"whole":"dropped")),children:o(
ht,{slot:p.total,send:t.send})}),l=a.length*(3+Math.max(...t.scene.cells.map(p=>p.slot.text.length))),c=a.length>3||l>20;return o("div",{class:b("to-two-counts to-scroll",c&&"dense"),tabIndex:c?0:void 0,
children:o("table",{children:[r[0]&&o("caption",{children:`${r[0]} \u2193  ${r[1]} \u2192`}),o("tbody",{children:[o("tr",{children:[o("td",{}),a.map((p,d)=>o(Rr,{...t,group:p,place:e.length+d})),o("th",
{scope:"col",children:"All"})]}),e.map((p,d)=>o("tr",{children:[o(Rr,{...t,group:p,place:d}),a.map((u,f)=>o(qs,{...t,place:d*a.length+f})),s(p,d)]})),o("tr",{children:[o("th",{scope:"row",children:"Al\
l"}),a.map((p,d)=>s(p,e.length+d)),o("td",{class:b("total",n!=null&&"dropped"),children:o("span",{class:"to-blank given",children:i})})]})]})]})})}function Ss({scene:t}){let{cells:e,columns:a}=t,r=s=>Math.
max(...e.filter((l,c)=>c%a.length===s).map(l=>l.icons)),n=e.reduce((s,l)=>s+l.icons,0),i={gridTemplateColumns:a.map((s,l)=>`minmax(${60/a.length}%, ${r(l)+4}fr)`).join(" "),"--icon":`${n>110?13:n>60||
a.length>4?17:24}px`};return o("div",{class:"to-two-icons",style:i,children:e.map(({icons:s,dropped:l,sought:c},p)=>{let{pattern:d,style:u,words:f}=Me(t,p);return o("div",{class:b(l&&"dropped",c&&t.bayes&&
"sought"),style:u,title:f,children:[s>0&&e.length<=Ps&&o("small",{children:f}),Array.from({length:s},(h,m)=>o("i",{class:d,style:{transitionDelay:`${m*37%200}ms`}}))]})})})}function Cs({scene:t}){let[
[e,a],{cells:r,columns:n}]=[pt(),t],i=d=>Lr(d,n.length),[s,l]=[i(r.map(d=>d.share)),i(r.map(d=>d.dropped?0:d.share))],c=r.flatMap(({share:d,dropped:u,sought:f,slot:h},m)=>{let[k,w]=[(u?s:l)[m],Me(t,m)];
if(!k||!d)return[];let x=kr(h)?`${w.words}: ${h.text}`:w.words,y=Math.ceil(8.5*x.length/(k.width*a-20)),C=k.width*a>80&&k.height*Hr>1+17*y;return{...k,...w,cell:m,dropped:u,sought:f,text:x,fits:C}}),p=c.
filter(({fits:d,dropped:u})=>!d&&!u);return o(_,{children:[o("div",{class:"to-two-areas",ref:e,style:{height:`${Hr}px`},children:c.map(({cell:d,pattern:u,style:f,dropped:h,sought:m,text:k,fits:w,left:x,
top:y,width:C,height:v})=>o("div",{class:b(u,h&&"dropped",m&&t.bayes&&"sought"),style:{...f,left:wo(x),top:wo(y),width:wo(C),height:wo(v)},title:k,children:w&&!h&&o("span",{children:k})},d))}),p.length<=
Ms&&o("div",{class:"to-two-thin",children:p.map(({cell:d,pattern:u,style:f,text:h})=>o("span",{children:[o("i",{class:u,style:f})," ",h]},d))})]})}function Pe(t){let{scene:e,send:a}=t,r=[e.chance,...e.
cells.map(i=>i.slot),...e.columns.map(i=>i.total)],n=o(g,{kind:"main",onPress:()=>a({do:"swap"}),children:"Turn it round"});return o(At,{kind:"to-two-way",label:"A two-way table",frame:e.frame,send:a,
checks:r.some(i=>i&&rt(i)),buttons:e.bayes&&n,children:[o("div",{class:"to-fill-pair",children:[o(zs,{...t}),o("figure",{children:[o("div",{role:"img","aria-label":"The table's numbers, as a picture",
children:e.cells.some(i=>i.icons)?o(Ss,{scene:e}):o(Cs,{scene:e})}),o("figcaption",{class:"to-small",children:e.caption})]})]}),o("div",{"aria-live":"polite",children:o(Et,{slot:e.chance,send:a,children:e.
chance&&`${e.sought} ${Bt(e.chance)}`})}),e.bayes&&o("details",{class:"to-two-bayes",children:[o("summary",{children:"The other way round, and Bayes' rule"}),o("p",{children:e.bayes.turned}),o("p",{children:e.
bayes.rule}),o("p",{children:e.bayes.numbers})]})]})}var Ts={"preact/hooks":Ao,"preact/jsx-runtime":Ro,"tableodds-widgets":No},$s={"tableodds_widgets.boards.event_boards.board":Zo,"tableodds_widgets.boards.goods_circle.board":Xo,"tableodds_widgets.board\
s.model.board":te,"tableodds_widgets.boards.plain.board":oe,"tableodds_widgets.boards.village.board":ae,"tableodds_widgets.explorers.card_flips":re,"tableodds_widgets.explorers.chain_play":ne,"tableod\
ds_widgets.explorers.deck_graph":ie,"tableodds_widgets.explorers.graph_compare":le,"tableodds_widgets.explorers.guess_chart":he,"tableodds_widgets.explorers.long_runs":ue,"tableodds_widgets.explorers.\
martins_walk":fe,"tableodds_widgets.explorers.outcome_table":ve,"tableodds_widgets.explorers.rule_sliders":be,"tableodds_widgets.explorers.sampler":we,"tableodds_widgets.explorers.tally_grid":xe,"tabl\
eodds_widgets.explorers.tree":_e,"tableodds_widgets.explorers.two_way_table":Pe};
return module.exports}
